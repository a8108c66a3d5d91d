// The script of ../README.md, in C++.
#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <throng/throng.hpp>

namespace {

namespace command = throng::command;

struct Cast {
    throng::Id ann;
    throng::Id rex;
    throng::Id zoe;
    uint32_t slow;
};

throng::Id spawn_zoe(throng::World& world) {
    throng::Command spawn =
        command::spawn(THRONG_KIND_MONSTER, {-8, 0, -24}, world.rules().find_type("zombie"));
    spawn.tag = 77;
    const throng::Stat stats[] = {throng::stat("hp", 500)};
    world.submit(spawn, {.name = "zo\xc3\xab", .stats = stats});
    world.step();

    throng::Event room[256];
    for (const throng::Event& event : world.poll_events(room).events) {
        if (event.type == THRONG_EVENT_SPAWN && event.tag == 77) return event.unit;
    }
    throw std::runtime_error("no spawn has the tag");
}

void play(throng::World& world, const Cast& who, int first, int last) {
    const throng::Obstacle wall = throng::box({-14, 0, -27}, {-13, 3, -22});
    for (int t = first; t <= last; ++t) {
        world.submit(command::place(who.ann, {-20 + static_cast<float>(t) / 16, 0, -20}));
        if (t == 10) world.submit(command::add_obstacle(wall), {.name = "wall"});
        if (t == 30) world.submit(command::damage(who.zoe, 12'500, who.ann, THRONG_DAMAGE_MAGIC));
        if (t == 60) world.submit(command::add_effect(who.zoe, who.slow, 120, who.ann));
        if (t == 90) world.submit(command::sit(who.rex));
        if (t == 180) world.submit(command::guard(who.rex, {-10, 0, -18}));
        if (t == 210) world.submit(command::remove_obstacle(), {.name = "wall"});
        if (t == 240) world.submit(command::damage(who.ann, 100'000));
        world.step();
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("usage: play SCENARIO RECORDING");
    std::ifstream scenario(argv[1], std::ios::binary);
    const throng::Rules rules(std::string(std::istreambuf_iterator<char>(scenario), {}));
    throng::WorldDef def{};
    def.seed = 42;
    throng::World world(rules, def);
    const Cast who{world.find_unit("ann"), world.find_unit("rex"), spawn_zoe(world),
                   rules.find_effect("slow")};
    play(world, who, 2, 150);

    world = throng::World::from_save(world.save());
    throng::Recorder recorder(world);
    play(world, who, 151, 300);

    recorder.finish();
    const std::vector<std::byte> bytes = recorder.read();
    std::ofstream(argv[2], std::ios::binary)
        .write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    throng::Replay replay(bytes);
    replay.step(150);
    if (replay.world().hash() != world.hash()) throw std::runtime_error("the replay ends on another hash");
    std::printf("%016" PRIx64 "\n", world.hash());
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

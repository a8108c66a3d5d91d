// What an output may replace, and what a save leaves behind when it is killed.
#ifdef __linux__
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <set>

#include "signals.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "temporary_file.hpp"

using namespace test;
using throng::cli::TemporaryFile;

namespace {

using Names = std::set<std::string>;

Names files_in(const Scratch& folder) {
    Names names;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        names.insert(entry.path().filename().string());
    return names;
}

// Runs `action` in a child process, and gives the signal that ended it, or 0.
template <class Action>
int signal_that_ends(const Action& action) {
    const pid_t child = fork();
    if (child == 0) {
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_DFL);
        action();
        _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

int kill_a_save(const Scratch& folder, int number) {
    return signal_that_ends([&] {
        const TemporaryFile file(folder.path());
        std::raise(number);
    });
}

}  // namespace

TEST_CASE("no output replaces a read-only file, or a link to one, and the others are not opened") {
    const Program throng;
    REQUIRE(
        throng
            .shell("\"$THRONG\" run wolves --ticks 2 --record a.replay && echo kept >old && chmod 444 old && "
                   "ln -s old link")
            .status == 0);
    for (const std::string option :
         {"run wolves --events new --save", "run wolves --events new --record",
          "run wolves --events new --trace", "run wolves --record new --events",
          "replay a.replay --events new --save", "replay a.replay --save new --events", "batch wolves --csv",
          "view wolves -o"}) {
        for (const std::string name : {"old", "link"}) {
            CAPTURE(option, name);
            const Ran ran = throng(option + " " + name);
            CHECK((ran.status == 2 && ran.out.empty() && !throng.has("new")));
            CHECK_THAT(ran.err, ContainsSubstring("cannot write " + name + ": it is read-only"));
            CHECK(throng.read("old") == "kept\n");
        }
    }
}

TEST_CASE("a save or a page that cannot be made is refused before the input is read") {
    const Program throng;
    REQUIRE(throng.shell("ln -s loop loop && ln -s nowhere/a dangling").status == 0);
    // Not even root can make a file in /proc. A name has at most 255 bytes.
    const std::string name =
        GENERATE(as<std::string>(), "/proc/a", "loop", "dangling", std::string(256, 'n'));
    const std::string option =
        GENERATE("run absent.json --save", "replay absent.replay --save", "view absent.json -o");
    const Ran ran = throng(option + " " + name);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, ContainsSubstring("cannot write " + name + ": "));
}

TEST_CASE("a file that is made read-only during a run is not replaced") {
    const Program throng;
    // The run waits on the full pipe until the file has been changed.
    const Ran ran = throng.shell(
        "mkfifo pipe; echo kept >old; \"$THRONG\" run wolves --ticks 300 --trace pipe --save old &\n"
        "exec 3<pipe; chmod 444 old; cat <&3 >/dev/null; wait $!");
    CHECK(ran.status == 2);
    CHECK(throng.read("old") == "kept\n");
}

TEST_CASE("a signal that ends a save removes its temporary file") {
    const Scratch folder;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        CHECK(kill_a_save(folder, number) == number);
        CHECK(files_in(folder).empty());
    }
}

TEST_CASE("a first Ctrl-C lets a save finish, and a second removes its temporary file") {
    const Scratch folder;
    const auto save_after = [&](int interrupts, std::string_view bytes) {
        return signal_that_ends([&] {
            throng::cli::catch_interrupt();
            TemporaryFile file(folder.path());
            for (int i = 0; i < interrupts; ++i) std::raise(SIGINT);
            file.replace(folder.path("a.save"), bytes);
        });
    };
    CHECK(save_after(1, "first") == 0);
    CHECK(save_after(2, "second") == SIGINT);
    CHECK(files_in(folder) == Names{"a.save"});
    CHECK(read_file(folder.path("a.save")) == "first");
}

TEST_CASE("a save removes what killed ones left, and not the file of one that is under way") {
    const Scratch folder;
    TemporaryFile under_way(folder.path());
    REQUIRE(kill_a_save(folder, SIGKILL) == SIGKILL);
    write_file(folder.path(".throng-200.part"), "left beyond a gap");
    write_file(folder.path("other.tmp"), "not ours");
    REQUIRE(files_in(folder).size() == 4);

    const std::string option = GENERATE("run wolves --ticks 1 --save", "view wolves --seconds 0 -o");
    CHECK(Program()(option + " '" + folder.path("new") + "'").status == 0);
    CHECK(files_in(folder) == Names{".throng-0.part", "new", "other.tmp"});
    under_way.replace(folder.path("late"), "whole");
    CHECK(read_file(folder.path("late")) == "whole");
}

TEST_CASE("a save spares the unlocked file that 1.0 writes, and whatever a link leads to") {
    const Program throng;
    throng.write(".throng-0.tmp", "under way");
    throng.write("other", "kept");
    REQUIRE(throng.shell("ln -s other .throng-0.part").status == 0);
    CHECK(throng("run wolves --ticks 1 --save new").status == 0);
    CHECK(throng.read(".throng-0.tmp") == "under way");
    CHECK(throng.read(".throng-0.part") == "kept");
}

TEST_CASE("saves into one folder at once all succeed") {
    const Program throng;
    const Ran ran = throng.shell(
        "for seed in $(seq 24); do \"$THRONG\" run wolves --ticks 0 --seed $seed --save $seed.save "
        ">/dev/null & done\n"
        "wait; for seed in $(seq 24); do \"$THRONG\" info --json $seed.save | grep -c \"seed.:$seed,\"; done "
        "| uniq\n"
        "ls -A | grep throng");
    CHECK(ran.out == "1\n");
    CHECK(ran.err.empty());
}
#endif

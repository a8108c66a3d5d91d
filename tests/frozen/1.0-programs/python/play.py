"""Plays the script of ../README.md."""

import sys
from pathlib import Path

import throng
from throng import commands as do


def main(scenario: Path, recording: Path) -> None:
    world = throng.World(throng.Rules(scenario), seed=42)
    ann, rex = world.find_unit("ann"), world.find_unit("rex")
    world.submit(do.spawn("monster", "zombie", name="zoë", position=(-8, 0, -24), tag=77, stats={"hp": 500}))
    world.step()
    events = world.poll_events()
    (zoe,) = events["unit"][(events["type"] == throng.EventType.SPAWN) & (events["tag"] == 77)]
    script = {
        10: do.add_obstacle(throng.Box((-14, 0, -27), (-13, 3, -22), name="wall")),
        30: do.damage(zoe, 12.5, source=ann, damage_type="magic"),
        60: do.add_effect(zoe, "slow", ticks=120, source=ann),
        90: do.sit(rex),
        180: do.guard(rex, (-10, 0, -18)),
        210: do.remove_obstacle("wall"),
        240: do.damage(ann, 100),
    }

    def play(world: throng.World, ticks: range) -> None:
        for tick in ticks:
            world.submit(do.place(ann, (-20 + tick / 16, 0, -20)))
            if tick in script:
                world.submit(script[tick])
            world.step()

    with world:
        play(world, range(2, 151))
        saved = world.save()
    with throng.World.from_save(saved) as world, throng.Recorder(world) as recorder:
        play(world, range(151, 301))
        recording.write_bytes(recorder.finish())
        with throng.Replay(recording.read_bytes()) as replay:
            replay.run()
            if replay.world.hash() != world.hash():
                sys.exit("the replay ends on another hash")
        print(f"{world.hash():016x}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

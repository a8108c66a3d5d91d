// What a user's compiler must accept and refuse. It is never run.
import { Replay, World, type Command, type DamageType, type Limit, type Verb } from "throng-sim";

using world = new World({ map: "three_lanes" }, { seed: 1n });

for (const event of world.pollEvents().events) {
  if (event.type === "damage") console.log(event.detail satisfies DamageType);
  if (event.type === "rejected") console.log(event.verb satisfies Verb);
  if (event.type === "signal") console.log(event.name satisfies string);
  if (event.type === "cut_off") console.log(event.detail satisfies Limit);
  // @ts-expect-error only a rejection has a verb
  if (event.type === "death") console.log(event.verb);
}

// @ts-expect-error a move needs somewhere to go
world.submit({ verb: "move", unit: 1 });
// @ts-expect-error there is no such kind
world.units("dragon");
// @ts-expect-error a replay's world cannot be stepped
new Replay(world.save()).world.step();

// Release 1.0 gave each of these groups of verbs one member of the union.
export interface Order extends Extract<Command, { verb: "remove" | "stop" | "sit" | "follow" }> {
  reason: string;
}
export interface Reward extends Extract<Command, { verb: "heal" | "add_gold" | "add_xp" }> {
  reason: string;
}
const order: Command = { verb: "sit", unit: "rex" };
order.verb = "follow";

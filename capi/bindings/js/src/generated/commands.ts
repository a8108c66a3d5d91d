// Generated from src/scenario/command_keys.cpp by capi/bindings/generate. Do not edit.
import type { Runs } from "../batch.js";
import type { NewObstacle } from "../terrain.js";
import type { Vector } from "../values.js";
import type * as words from "./words.js";

/** An id, or a name that is looked up when the command applies. */
export type UnitRef = number | string;

export interface Envelope {
  /** When it applies. By default, and with 0, the next tick. */
  tick?: number;
  /** Who gave it. Within a tick, lower issuers go first. */
  issuer?: number;
  /** The host's own number, which comes back in the events that the command causes. */
  tag?: bigint | number;
}

export interface Spawn {
  /** What it is. */
  kind: words.Kind;
  /** What other units and commands call it. With a count, all of them have it. */
  name?: string;
  /** A row of its kind's table. By default melee, outer, hero, zombie or aerial; a wolf's is rolled. */
  type?: string;
  /** Its team, or none. A summon has its owner's. */
  team?: words.Team | null;
  /** By default the origin, or a hero's base on a map. */
  position?: Vector;
  /** At the start. */
  velocity?: Vector;
  /** Makes it a summon. A wolf's owner is a hero. */
  owner?: UnitRef;
  /** Whom it follows. Not for a tamed wolf or a local flock. */
  leader?: UnitRef;
  /** The lane that it walks or plays. It needs a map and a team. */
  lane?: string | null;
  /** Who plays it. By default the host. */
  control?: words.Control;
  /** Its health now. By default, and at most, its maximum. In thousandths. */
  hp?: number;
  /** Stats of its kind, for this unit alone. */
  stats?: Record<string, number | boolean>;
  /** How many to make. By default 1. */
  count?: number;
  /** The size of a box, centred on position, that they fill at random. */
  spread?: Vector;
  /** Whether it has the inbred penalty. */
  inbred?: boolean;
  /** Its stored data, as SNBT. */
  wolfData?: string;
  /** Whether the command is refused, as would_block, if it would leave a lane no way. */
  keepOpen?: boolean;
}

export type Command = Envelope & (
  | {
      /** Makes units. They get their ids when it applies, in spawn events that carry its tag. */
      verb: "spawn";
    } & Spawn
  | {
      /**
       * - `remove`: Takes a unit out of the world.
       * - `stop`: Ends a unit's orders to move, attack or hold.
       * - `sit`: Tells a wolf to sit.
       * - `follow`: Tells a wolf to follow, or hands a flock's leader back to its own ways.
       */
      verb: "remove" | "stop" | "sit" | "follow";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
    }
  | {
      /** Sends a unit to a point. */
      verb: "move";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Where it walks. */
      to: Vector;
      /** Whether it fights what it meets, and then goes on. */
      engage?: boolean;
      /** Whether it comes after the unit's other orders, and not in their place. */
      queue?: boolean;
    }
  | {
      /** Puts a unit at a point: for one that the host's own physics moves. */
      verb: "place";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Where it is put. */
      to: Vector;
      /** The way that it faces. */
      heading?: Vector;
      /** Its velocity. */
      velocity?: Vector;
    }
  | {
      /** Sets a unit on a target. */
      verb: "attack";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Whom it attacks. */
      target: UnitRef;
      /** Whether it comes after the unit's other orders, and not in their place. */
      queue?: boolean;
    }
  | {
      /** Hurts a unit. */
      verb: "damage";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Damage before armour and effects. In thousandths. */
      amount: number;
      /** By default physical. */
      damageType?: words.DamageType;
      /** Who did it. */
      source?: UnitRef;
    }
  | {
      /**
       * - `heal`: Gives a unit health.
       * - `add_gold`: Changes a hero's gold.
       * - `add_xp`: Gives a hero XP.
       */
      verb: "heal" | "add_gold" | "add_xp";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /**
       * - `heal`: Health to give. In thousandths.
       * - `add_gold`: Gold to give, or to take if it is below 0.
       * - `add_xp`: XP to give.
       */
      amount: number;
      /** Whether it is refused, as cannot_pay, if there is not so much to take. */
      mustPay?: boolean;
    }
  | {
      /** Puts an effect on a unit. */
      verb: "add_effect";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** A row of tables.effects. */
      effect: string;
      /** How long the effect lasts. Behaviour 1 needs it. Without it, the effect lasts until it is removed. In ticks. */
      duration?: number;
      /** Who did it. */
      source?: UnitRef;
    }
  | {
      /** Ends an effect on a unit. */
      verb: "remove_effect";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** A row of tables.effects. */
      effect: string;
    }
  | {
      /** Throws a unit. */
      verb: "knockback";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** How far it is thrown. */
      by: Vector;
    }
  | {
      /** Changes a unit's stats. */
      verb: "set_stats";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Stats of its kind, for this unit alone. */
      stats: Record<string, number | boolean>;
    }
  | {
      /** Makes a unit follow another. */
      verb: "set_leader";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Whom it follows. With null it has no leader. */
      leader: UnitRef | null;
    }
  | {
      /** Changes the weather. */
      verb: "weather";
      /** The new weather. */
      weather: words.Weather;
    }
  | {
      /** Tells a wolf to guard a post. */
      verb: "guard";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Its post. By default where it stands. */
      to?: Vector;
    }
  | {
      /** Gives a wolf an owner. */
      verb: "tame";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** The hero who tames it. */
      owner: UnitRef;
    }
  | {
      /** Feeds a wolf. */
      verb: "feed";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Any item's id. One that is a letter or two from a treat is taken for a misspelling. */
      item: string;
    }
  | {
      /** Makes a pup from two tamed wolves. */
      verb: "breed";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** The other parent. */
      partner: UnitRef;
      /** What the pup is called. */
      name?: string;
    }
  | {
      /** Builds an obstacle. */
      verb: "add_obstacle";
      /** Whether the command is refused, as would_block, if it would leave a lane no way. */
      keepOpen?: boolean;
    } & NewObstacle
  | {
      /** Takes obstacles away. */
      verb: "remove_obstacle";
      /** Every obstacle that has this name is removed. */
      name: string;
    }
  | {
      /** Digs, builds or loads land. */
      verb: "set_blocks";
      /** The lowest block's x, y and z. */
      min: Vector;
      /** How many blocks along x, y and z. */
      size: Vector;
      /** The material of every block. */
      fill?: string;
      /** In place of fill: counts and materials by turns, which cover the box in the order x, then z, then y. */
      runs?: Runs;
      /** In place of runs, a material's handle for each block. */
      blocks?: ArrayLike<number>;
    }
  | {
      /** Unloads land. Units in it sleep until it is back. */
      verb: "unload_blocks";
      /** The lowest block's x, y and z. */
      min: Vector;
      /** How many blocks along x, y and z. */
      size: Vector;
    }
  | {
      /** Adds a ladder or a jump. */
      verb: "add_link";
      /** Where it starts. */
      from: Vector;
      /** Where it ends. */
      to: Vector;
      /** How long a crossing takes. By default 1. */
      seconds?: number;
      /** Whether it can be crossed from either end. */
      bothWays?: boolean;
      /** What remove_link calls it. Several may share one. */
      name?: string;
    }
  | {
      /** Takes links away. */
      verb: "remove_link";
      /** Every link that has this name is removed. */
      name: string;
    }
  | {
      /** Keeps a unit in place until its next order. It still attacks what is in range. */
      verb: "hold";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Whether it comes after the unit's other orders, and not in their place. */
      queue?: boolean;
    }
  | {
      /** Moves a unit, and its summons, to another team. */
      verb: "set_team";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Its new team. With null it has none. */
      team: words.Team | null;
    }
  | {
      /** Changes how two teams stand to each other. */
      verb: "set_relation";
      /** One team. */
      team: words.Team;
      /** The other team. */
      other: words.Team;
      /** What each now is to the other. */
      relation: words.Relation;
    }
  | {
      /** Sets a counter, within its limits. */
      verb: "set_counter";
      /** A row of tables.counters. */
      counter: string;
      /** Its new value. In thousandths. */
      amount: number;
      /** The unit that has the counter, or one of the team that has it. */
      unit?: UnitRef;
      /** The team that has the counter. */
      team?: words.Team | null;
    }
  | {
      /** Changes a counter, within its limits. */
      verb: "add_counter";
      /** A row of tables.counters. */
      counter: string;
      /** What to add, or to take if it is below 0. In thousandths. */
      amount: number;
      /** The unit that has the counter, or one of the team that has it. */
      unit?: UnitRef;
      /** The team that has the counter. */
      team?: words.Team | null;
      /** Whether it is refused, as cannot_pay, if there is not so much to take. */
      mustPay?: boolean;
    }
  | {
      /** Has a unit use one of its abilities. */
      verb: "cast";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** A row of tables.abilities that its type lists. */
      ability: string;
      /** The unit that it aims at. */
      target?: UnitRef;
      /** The point that it aims at. By default its target, or else itself. */
      to?: Vector;
    }
  | {
      /** Does nothing but come back as a signal event, live and in a replay. */
      verb: "signal";
      /** The host's own word for it, of up to 63 bytes. */
      name: string;
      /** Whom it is about. A name means every unit that has it. */
      unit?: UnitRef;
      /** Another unit. */
      target?: UnitRef;
      /** A point. */
      to?: Vector;
      /** A number. In thousandths. */
      amount?: number;
    }
  | {
      /** Ends the match, when this tick is done. */
      verb: "end_match";
      /** A team, or draw. */
      winner: words.Team | "draw";
    }
  | {
      /** Brings back a dead hero, a ruin, or a monster that is waiting to respawn. */
      verb: "respawn";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
      /** Where. By default a hero's base, a monster's home, or where it fell. */
      to?: Vector;
    }
  | {
      /** Takes a unit out of play and keeps all its state, as for a player who logs out. */
      verb: "sleep";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
    }
  | {
      /** Ends a sleep command. */
      verb: "wake";
      /** Whom it is about. A name means every unit that has it. */
      unit: UnitRef;
    }
  | {
      /** Changes the tables of this world alone. Living units and later ones follow. */
      verb: "set_table";
      /** As for --set: in tables, game_rules, or a team's tables. */
      path: string;
      /** What to put there. */
      value: unknown;
    }
);

# Generated from throng.h by capi/bindings/generate. Do not edit.
"""What queries return one at a time. Amounts are in points, and an id of 0 is none."""

from dataclasses import dataclass

from . import enums
from ._basics import BlockPoint, Vec3


@dataclass(frozen=True, slots=True)
class Version:
    major: int
    minor: int
    patch: int
    abi: int  # the header suits the library if this is THRONG_ABI_VERSION
    file_format: int  # the latest that it reads, and the one that it writes
    behaviour: int  # the latest that a scenario's `behaviour` may ask for


@dataclass(frozen=True, slots=True)
class WorldInfo:
    tick: int  # the last one done; 0 in a new world
    seed: int
    tick_rate: int
    winner: enums.Winner
    weather: enums.Weather
    simd: enums.Simd
    unit_count: int  # with dead heroes and ruins
    projectile_count: int
    pending_count: int  # your commands that are not yet due
    event_count: int  # waiting to be polled
    next_id: int  # what the next unit will get
    winning_team: enums.Team


@dataclass(frozen=True, slots=True)
class RecorderInfo:
    first_tick: int
    confirmed_tick: int
    last_tick: int  # confirmed or not
    finished: bool


@dataclass(frozen=True, slots=True)
class ReplayInfo:
    tick: int  # where it stands
    first_tick: int
    last_tick: int
    first_bad_tick: int  # the earliest that failed to verify so far, or 0
    seed: int
    command_count: int  # the host's: those recorded, or those pending in a saved world
    kind: enums.FileKind
    file_format: int
    behaviour: int
    tick_rate: int
    winner: enums.Winner
    cut_short: bool
    keyframe_count: int  # with the first tick's
    winning_team: enums.Team


@dataclass(frozen=True, slots=True)
class DiffInfo:
    tick: int  # the first whose states differ or that only one has; or the last compared
    fields_tick: int  # where the fields were read: `tick`, or later if only a keyframe could tell
    field_count: int  # how many differ; the first 1000 are kept
    differs: bool
    causes: enums.Cause


@dataclass(frozen=True, slots=True)
class Difference:
    a_number: float  # the value as a number: health in points, an id, a handle; 0 for text or a record
    b_number: float
    unit: int  # 0 for a field of the world
    subject: str  # "zed (monster 42)"
    field: str  # "hp", "position.x", "hero.gold", "effects[0].until", or "exists"
    a: str  # "19", "chase", "ann (hero 21)", or "absent" for an item that only B has
    b: str


@dataclass(frozen=True, slots=True)
class CounterInfo:
    start: float
    min: float
    max: float
    per_second: float
    keeper: enums.Keeper
    kinds: frozenset[enums.Kind]


@dataclass(frozen=True, slots=True)
class AbilityInfo:
    gold: int  # that it costs
    cooldown: int  # in ticks
    windup: int  # in ticks
    range: float  # 0 is no limit


@dataclass(frozen=True, slots=True)
class MaterialInfo:
    solid: bool
    liquid: bool
    see_through: bool
    height: float  # how high a solid block of it stands: 1 for a cube, 0.5 for a slab
    cost: float  # what a metre over it counts as, when paths are compared


@dataclass(frozen=True, slots=True)
class Spot:
    found: bool
    position: Vec3  # of its feet; if none was found, the position that was asked about
    has_floor: bool
    floor_height: float  # the y of that floor; a walker in liquid floats below it
    material: int  # a handle, or 0: what that floor is made of


@dataclass(frozen=True, slots=True)
class Hit:
    found: bool
    fraction: float  # of the way from its start to its end; 0 if it begins inside, and 1 for a miss
    position: Vec3  # the point at that fraction
    normal: Vec3  # of the surface: of length 1, towards the side that the ray comes from
    struck: enums.Struck
    material: int  # a handle, or 0: what the block or the mesh's floor is made of
    block: BlockPoint  # which one, if it is a block or unloaded land


@dataclass(frozen=True, slots=True)
class RulesInfo:
    seed: int
    time_limit: int  # the tick on which the match is drawn, or 0 if it may run for ever
    tick_rate: int  # ticks a second
    behaviour: int
    max_units: int
    has_map: bool
    type_count: int  # handles run from 1 to their count
    lane_count: int
    effect_count: int
    item_count: int
    bounds_min: Vec3
    bounds_max: Vec3
    blue_base: Vec3  # zero if it has none
    red_base: Vec3
    ground: enums.Ground
    material_count: int
    mesh_inset: float  # a mesh's `inset`: see throng_rules_create_with_mesh
    team_count: int  # with blue and red
    counter_count: int
    ability_count: int


@dataclass(frozen=True, slots=True)
class TypeInfo:
    kind: enums.Kind
    flies: bool


@dataclass(frozen=True, slots=True)
class LaneInfo:
    from_team: enums.Team
    to_team: enums.Team


@dataclass(frozen=True, slots=True)
class TeamInfo:
    crystal: int  # 0 for a team with no base
    base: Vec3  # where its heroes start, heal and respawn
    is_out: bool
    has_won: bool


@dataclass(frozen=True, slots=True)
class Unit:
    hp: float
    max_hp: float
    tag: int
    next_attack: int  # the first tick on which it will be ready to attack; 0 if it never attacks
    strike: int  # the tick on which the swing under way lands; 0 if there is none
    id: int
    target: int
    owner: int
    leader: int  # 0 for a leader itself
    position: Vec3
    velocity: Vec3  # metres a second
    heading: Vec3  # of length 1
    radius: float  # of its body
    kind: enums.Kind
    type: int  # a handle
    team: enums.Team
    state: enums.State
    lane: int  # a handle, or 0
    flags: enums.UnitFlag
    effect_count: int
    follower_count: int
    goal: enums.Goal
    goal_number: int  # its place in the type's `goals`, from 1; 0 for none
    target_rule: int  # likewise, the rule in `targets` that chose its target
    goal_other: int  # whom it flees or approaches; it may be gone


@dataclass(frozen=True, slots=True)
class Effect:
    until: int  # the first tick without it; 0 if it lasts until it is removed
    shield: float
    effect: int  # a handle
    source: int
    stacks: int = 1  # 1 or more


@dataclass(frozen=True, slots=True)
class UnitOrder:
    verb: enums.Verb
    engage: bool
    target: int  # of an attack; it may be gone
    goal: Vec3  # of a move


@dataclass(frozen=True, slots=True)
class Intent:
    until: int  # the first tick after its wait; 0 if that is not known
    waits_for: enums.Wait
    has_destination: bool
    destination: Vec3
    left_alone: int  # a target that it has lately given up on; it may be gone
    retreats: bool


@dataclass(frozen=True, slots=True)
class Hero:
    gold: int
    xp: int  # in total
    respawn: int  # the tick of its return; 0 while it lives, or where it cannot respawn
    level: int
    control: enums.Control


@dataclass(frozen=True, slots=True)
class Wolf:
    next_gift: int  # it gives no gift before this tick
    order: enums.WolfOrder
    personality: int  # its stored id: 0 normal, 1 aggressive, 2 pacifist
    post: Vec3  # while it guards
    scale: float
    treat: int  # its favourite: an item's handle, or 0 for one in no table
    merits: int
    first_parent: int  # 0 unless it was bred in this world
    second_parent: int
    inbred: bool


@dataclass(frozen=True, slots=True)
class Finding:
    tick: int  # when it was found
    since: int  # the tick at which it began
    lapse: enums.Lapse
    unit: int
    other: int
    position: Vec3  # the unit's
    text: str  # "zed (monster 42) trembles", with a closing NUL, and cut to fit


@dataclass(frozen=True, slots=True)
class WatcherInfo:
    tick: int  # the last that it has seen
    finding_count: int  # so far; the first 1000 are kept

# Generated from throng.h by capi/bindings/generate. Do not edit.
"""The structs and callbacks, as C lays them out."""

import ctypes as c

VERSION_MAJOR = 1
VERSION_MINOR = 1
VERSION_PATCH = 0
ABI_VERSION = 1
FOREVER = -1
POINT_FIELDS = ("hp", "max_hp", "shield", "start", "min", "max", "per_second")

AllocateFn = c.CFUNCTYPE(c.c_void_p, c.c_void_p, c.c_size_t, c.c_size_t)
ReleaseFn = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p, c.c_size_t, c.c_size_t)
TaskFn = c.CFUNCTYPE(None, c.c_void_p, c.c_uint32)
RunTasksFn = c.CFUNCTYPE(None, c.c_void_p, TaskFn, c.c_void_p, c.c_uint32)
ClockFn = c.CFUNCTYPE(c.c_uint64, c.c_void_p)


class Error(c.Structure):
    _fields_ = (
        ("status", c.c_int32),
        ("message", c.c_char * 1020),
    )


class Vec3(c.Structure):
    _fields_ = (
        ("x", c.c_float),
        ("y", c.c_float),
        ("z", c.c_float),
    )


class Vec2(c.Structure):
    _fields_ = (
        ("x", c.c_float),
        ("z", c.c_float),
    )


class Stat(c.Structure):
    _fields_ = (
        ("key", c.c_uint32),
        ("padding", c.c_uint32),
        ("value", c.c_double),
    )


class Version(c.Structure):
    _fields_ = (
        ("major", c.c_uint32),
        ("minor", c.c_uint32),
        ("patch", c.c_uint32),
        ("abi", c.c_uint32),
        ("file_format", c.c_uint32),
        ("behaviour", c.c_uint32),
    )


class Range(c.Structure):
    _fields_ = (
        ("start", c.c_uint32),
        ("length", c.c_uint32),
    )


class BlockPoint(c.Structure):
    _fields_ = (
        ("x", c.c_int32),
        ("y", c.c_int32),
        ("z", c.c_int32),
    )


class BlockRun(c.Structure):
    _fields_ = (
        ("count", c.c_uint32),
        ("material", c.c_uint32),
    )


class Command(c.Structure):
    _fields_ = (
        ("tick", c.c_int64),
        ("tag", c.c_uint64),
        ("amount", c.c_int64),
        ("duration", c.c_int64),
        ("verb", c.c_uint32),
        ("issuer", c.c_uint32),
        ("flags", c.c_uint32),
        ("unit", c.c_uint32),
        ("other", c.c_uint32),
        ("position", Vec3),
        ("heading", Vec3),
        ("velocity", Vec3),
        ("damage_type", c.c_uint32),
        ("weather", c.c_uint32),
        ("effect", c.c_uint32),
        ("item", c.c_uint32),
        ("kind", c.c_uint32),
        ("type", c.c_uint32),
        ("team", c.c_uint32),
        ("control", c.c_uint32),
        ("lane", c.c_uint32),
        ("count", c.c_uint32),
        ("leader", c.c_uint32),
        ("spread", Vec3),
        ("box_min", Vec3),
        ("box_max", Vec3),
        ("radius", c.c_float),
        ("height", c.c_float),
        ("stats", Range),
        ("name", Range),
        ("unit_name", Range),
        ("other_name", Range),
        ("leader_name", Range),
        ("wolf_data", Range),
        ("stops", c.c_uint32),
        ("material", c.c_uint32),
        ("block_min", BlockPoint),
        ("block_size", BlockPoint),
        ("link_from", Vec3),
        ("link_to", Vec3),
        ("link_seconds", c.c_float),
        ("counter", c.c_uint32),
        ("points", Range),
        ("runs", Range),
        ("blocks", Range),
        ("other_team", c.c_uint32),
        ("relation", c.c_uint32),
        ("ability", c.c_uint32),
        ("winner", c.c_uint32),
        ("path", Range),
        ("value", Range),
    )


class WorldDef(c.Structure):
    _fields_ = (
        ("seed", c.c_uint64),
        ("flags", c.c_uint32),
        ("simd", c.c_uint32),
        ("event_limit", c.c_uint32),
        ("padding", c.c_uint32),
        ("allocate", AllocateFn),
        ("release", ReleaseFn),
        ("allocator_context", c.c_void_p),
        ("run_tasks", RunTasksFn),
        ("task_context", c.c_void_p),
        ("clock", ClockFn),
        ("clock_context", c.c_void_p),
        ("reserved", c.c_void_p),
    )


class WorldInfo(c.Structure):
    _fields_ = (
        ("tick", c.c_int64),
        ("seed", c.c_uint64),
        ("tick_rate", c.c_uint32),
        ("winner", c.c_uint32),
        ("weather", c.c_uint32),
        ("simd", c.c_uint32),
        ("unit_count", c.c_uint32),
        ("projectile_count", c.c_uint32),
        ("pending_count", c.c_uint32),
        ("event_count", c.c_uint32),
        ("next_id", c.c_uint32),
        ("winning_team", c.c_uint32),
    )


class RecorderDef(c.Structure):
    _fields_ = (
        ("flags", c.c_uint32),
        ("block_ticks", c.c_uint32),
        ("keyframe_ticks", c.c_uint32),
        ("padding", c.c_uint32),
    )


class RecorderInfo(c.Structure):
    _fields_ = (
        ("first_tick", c.c_int64),
        ("confirmed_tick", c.c_int64),
        ("last_tick", c.c_int64),
        ("finished", c.c_uint32),
        ("padding", c.c_uint32),
    )


class ReplayInfo(c.Structure):
    _fields_ = (
        ("tick", c.c_int64),
        ("first_tick", c.c_int64),
        ("last_tick", c.c_int64),
        ("first_bad_tick", c.c_int64),
        ("seed", c.c_uint64),
        ("command_count", c.c_uint64),
        ("kind", c.c_uint32),
        ("file_format", c.c_uint32),
        ("behaviour", c.c_uint32),
        ("tick_rate", c.c_uint32),
        ("winner", c.c_uint32),
        ("cut_short", c.c_uint32),
        ("keyframe_count", c.c_uint32),
        ("winning_team", c.c_uint32),
    )


class DiffInfo(c.Structure):
    _fields_ = (
        ("tick", c.c_int64),
        ("fields_tick", c.c_int64),
        ("field_count", c.c_uint64),
        ("differs", c.c_uint32),
        ("causes", c.c_uint32),
    )


class Difference(c.Structure):
    _fields_ = (
        ("a_number", c.c_double),
        ("b_number", c.c_double),
        ("unit", c.c_uint32),
        ("padding", c.c_uint32),
        ("subject", c.c_char * 96),
        ("field", c.c_char * 64),
        ("a", c.c_char * 160),
        ("b", c.c_char * 160),
    )


class Event(c.Structure):
    _fields_ = (
        ("tick", c.c_int64),
        ("tag", c.c_uint64),
        ("amount", c.c_int64),
        ("type", c.c_uint32),
        ("detail", c.c_uint32),
        ("unit", c.c_uint32),
        ("other", c.c_uint32),
        ("unit_kind", c.c_uint32),
        ("unit_type", c.c_uint32),
        ("unit_team", c.c_uint32),
        ("position", Vec3),
        ("vector", Vec3),
        ("padding", c.c_uint32),
        ("command_tag", c.c_uint64),
        ("name", c.c_char * 64),
    )


class CounterInfo(c.Structure):
    _fields_ = (
        ("start", c.c_int64),
        ("min", c.c_int64),
        ("max", c.c_int64),
        ("per_second", c.c_int64),
        ("keeper", c.c_uint32),
        ("kinds", c.c_uint32),
    )


class AbilityInfo(c.Structure):
    _fields_ = (
        ("gold", c.c_int64),
        ("cooldown", c.c_int64),
        ("windup", c.c_int64),
        ("range", c.c_float),
        ("padding", c.c_uint32),
    )


class Counter(c.Structure):
    _fields_ = (
        ("amount", c.c_int64),
        ("counter", c.c_uint32),
        ("unit", c.c_uint32),
        ("team", c.c_uint32),
        ("padding", c.c_uint32),
    )


class Cooldown(c.Structure):
    _fields_ = (
        ("ready", c.c_int64),
        ("lands", c.c_int64),
        ("unit", c.c_uint32),
        ("ability", c.c_uint32),
        ("can_pay", c.c_uint32),
        ("padding", c.c_uint32),
    )


class SkillShot(c.Structure):
    _fields_ = (
        ("id", c.c_uint64),
        ("source", c.c_uint32),
        ("team", c.c_uint32),
        ("ability", c.c_uint32),
        ("position", Vec3),
        ("velocity", Vec3),
        ("radius", c.c_float),
        ("left", c.c_float),
        ("reached", c.c_uint32),
    )


class MaterialInfo(c.Structure):
    _fields_ = (
        ("solid", c.c_uint32),
        ("liquid", c.c_uint32),
        ("see_through", c.c_uint32),
        ("height", c.c_float),
        ("cost", c.c_float),
    )


class BlockVolume(c.Structure):
    _fields_ = (
        ("block_min", BlockPoint),
        ("block_size", BlockPoint),
        ("material", c.c_uint32),
        ("runs", Range),
        ("blocks", Range),
    )


class BlockBox(c.Structure):
    _fields_ = (
        ("block_min", BlockPoint),
        ("block_size", BlockPoint),
    )


class Link(c.Structure):
    _fields_ = (
        ("from", Vec3),
        ("to", Vec3),
        ("seconds", c.c_float),
        ("flags", c.c_uint32),
        ("name", Range),
    )


class Body(c.Structure):
    _fields_ = (
        ("radius", c.c_float),
        ("height", c.c_float),
        ("step_up", c.c_float),
        ("max_drop", c.c_float),
        ("swim_speed", c.c_float),
        ("moves", c.c_uint32),
        ("flags", c.c_uint32),
    )


class Spot(c.Structure):
    _fields_ = (
        ("found", c.c_uint32),
        ("position", Vec3),
        ("has_floor", c.c_uint32),
        ("floor_height", c.c_float),
        ("material", c.c_uint32),
    )


class Bend(c.Structure):
    _fields_ = (
        ("position", Vec3),
        ("link_seconds", c.c_float),
    )


class Hit(c.Structure):
    _fields_ = (
        ("found", c.c_uint32),
        ("fraction", c.c_float),
        ("position", Vec3),
        ("normal", Vec3),
        ("struck", c.c_uint32),
        ("material", c.c_uint32),
        ("block", BlockPoint),
    )


class IncludedFile(c.Structure):
    _fields_ = (
        ("name", Range),
        ("content", Range),
    )


class RulesInfo(c.Structure):
    _fields_ = (
        ("seed", c.c_uint64),
        ("time_limit", c.c_int64),
        ("tick_rate", c.c_uint32),
        ("behaviour", c.c_uint32),
        ("max_units", c.c_uint32),
        ("has_map", c.c_uint32),
        ("type_count", c.c_uint32),
        ("lane_count", c.c_uint32),
        ("effect_count", c.c_uint32),
        ("item_count", c.c_uint32),
        ("bounds_min", Vec3),
        ("bounds_max", Vec3),
        ("blue_base", Vec3),
        ("red_base", Vec3),
        ("ground", c.c_uint32),
        ("material_count", c.c_uint32),
        ("mesh_inset", c.c_float),
        ("team_count", c.c_uint32),
        ("counter_count", c.c_uint32),
        ("ability_count", c.c_uint32),
    )


class TypeInfo(c.Structure):
    _fields_ = (
        ("kind", c.c_uint32),
        ("flies", c.c_uint32),
    )


class LaneInfo(c.Structure):
    _fields_ = (
        ("from_team", c.c_uint32),
        ("to_team", c.c_uint32),
    )


class TeamInfo(c.Structure):
    _fields_ = (
        ("crystal", c.c_uint32),
        ("base", Vec3),
        ("is_out", c.c_uint32),
        ("has_won", c.c_uint32),
    )


class HeightMap(c.Structure):
    _fields_ = (
        ("origin_x", c.c_float),
        ("origin_z", c.c_float),
        ("cell", c.c_float),
        ("columns", c.c_uint32),
        ("rows", c.c_uint32),
    )


class Obstacle(c.Structure):
    _fields_ = (
        ("box_min", Vec3),
        ("box_max", Vec3),
        ("position", Vec3),
        ("radius", c.c_float),
        ("height", c.c_float),
        ("name", Range),
        ("stops", c.c_uint32),
        ("points", Range),
    )


class Unit(c.Structure):
    _fields_ = (
        ("hp", c.c_int64),
        ("max_hp", c.c_int64),
        ("tag", c.c_uint64),
        ("next_attack", c.c_int64),
        ("strike", c.c_int64),
        ("id", c.c_uint32),
        ("target", c.c_uint32),
        ("owner", c.c_uint32),
        ("leader", c.c_uint32),
        ("position", Vec3),
        ("velocity", Vec3),
        ("heading", Vec3),
        ("radius", c.c_float),
        ("kind", c.c_uint32),
        ("type", c.c_uint32),
        ("team", c.c_uint32),
        ("state", c.c_uint32),
        ("lane", c.c_uint32),
        ("flags", c.c_uint32),
        ("effect_count", c.c_uint32),
        ("follower_count", c.c_uint32),
        ("goal", c.c_uint32),
        ("goal_number", c.c_uint32),
        ("target_rule", c.c_uint32),
        ("goal_other", c.c_uint32),
    )


class Transform(c.Structure):
    _fields_ = (
        ("position", Vec3),
        ("id", c.c_uint32),
        ("heading", Vec3),
        ("type", c.c_uint16),
        ("team", c.c_uint8),
        ("jumped", c.c_uint8),
    )


class Effect(c.Structure):
    _fields_ = (
        ("until", c.c_int64),
        ("shield", c.c_int64),
        ("effect", c.c_uint32),
        ("source", c.c_uint32),
        ("stacks", c.c_uint32),
        ("padding", c.c_uint32),
    )


class UnitOrder(c.Structure):
    _fields_ = (
        ("verb", c.c_uint32),
        ("engage", c.c_uint32),
        ("target", c.c_uint32),
        ("goal", Vec3),
    )


class Intent(c.Structure):
    _fields_ = (
        ("until", c.c_int64),
        ("waits_for", c.c_uint32),
        ("has_destination", c.c_uint32),
        ("destination", Vec3),
        ("left_alone", c.c_uint32),
        ("retreats", c.c_uint32),
        ("padding", c.c_uint32),
    )


class Hero(c.Structure):
    _fields_ = (
        ("gold", c.c_int64),
        ("xp", c.c_int64),
        ("respawn", c.c_int64),
        ("level", c.c_uint32),
        ("control", c.c_uint32),
    )


class Wolf(c.Structure):
    _fields_ = (
        ("next_gift", c.c_int64),
        ("order", c.c_uint32),
        ("personality", c.c_uint32),
        ("post", Vec3),
        ("scale", c.c_float),
        ("treat", c.c_uint32),
        ("merits", c.c_int32),
        ("first_parent", c.c_uint32),
        ("second_parent", c.c_uint32),
        ("inbred", c.c_uint32),
        ("padding", c.c_uint32),
    )


class Projectile(c.Structure):
    _fields_ = (
        ("id", c.c_uint64),
        ("source", c.c_uint32),
        ("target", c.c_uint32),
        ("position", Vec3),
        ("aim", Vec3),
        ("speed", c.c_float),
        ("team", c.c_uint32),
    )


class Finding(c.Structure):
    _fields_ = (
        ("tick", c.c_int64),
        ("since", c.c_int64),
        ("lapse", c.c_uint32),
        ("unit", c.c_uint32),
        ("other", c.c_uint32),
        ("position", Vec3),
        ("text", c.c_char * 256),
    )


class WatcherInfo(c.Structure):
    _fields_ = (
        ("tick", c.c_int64),
        ("finding_count", c.c_uint64),
    )

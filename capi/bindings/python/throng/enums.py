# Generated from throng.h by capi/bindings/generate. Do not edit.
"""The enumerations. The header says what each member means."""

from enum import IntFlag

from ._basics import OpenWord, Word


class StatusCode(Word):
    OK = 0
    FINISHED = 1
    EVENTS_DROPPED = 2
    ERROR_ARGUMENT = -1
    ERROR_INPUT = -2
    ERROR_NOT_FOUND = -3
    ERROR_LIMIT = -4
    ERROR_FILE = -5
    ERROR_NEWER_FILE = -6
    ERROR_STATE = -7
    ERROR_SHORT_BUFFER = -8
    ERROR_MEMORY = -9
    ERROR_TORN = -10
    ERROR_MISMATCH = -11
    ERROR_INTERNAL = -12


class Verb(Word):
    SPAWN = 1
    REMOVE = 2
    STOP = 3
    MOVE = 4
    PLACE = 5
    ATTACK = 6
    DAMAGE = 7
    HEAL = 8
    ADD_GOLD = 9
    ADD_XP = 10
    ADD_EFFECT = 11
    REMOVE_EFFECT = 12
    KNOCKBACK = 13
    SET_STATS = 14
    SET_LEADER = 15
    WEATHER = 16
    SIT = 17
    FOLLOW = 18
    GUARD = 19
    TAME = 20
    FEED = 21
    BREED = 22
    ADD_OBSTACLE = 23
    REMOVE_OBSTACLE = 24
    SET_BLOCKS = 25
    UNLOAD_BLOCKS = 26
    ADD_LINK = 27
    REMOVE_LINK = 28
    HOLD = 29
    SET_TEAM = 30
    SET_RELATION = 31
    SET_COUNTER = 32
    ADD_COUNTER = 33
    CAST = 34
    SIGNAL = 35
    END_MATCH = 36
    RESPAWN = 37
    SLEEP = 38
    WAKE = 39
    SET_TABLE = 40


class CommandFlag(IntFlag):
    HAS_POSITION = 1
    HAS_HEADING = 2
    HAS_VELOCITY = 4
    INBRED = 8
    KEEP_OPEN = 16
    BOTH_WAYS = 32
    ENGAGE = 64
    QUEUE = 128
    MUST_PAY = 256


class Stops(Word):
    BOTH = 0
    WALK = 1
    SIGHT = 2


class Simd(Word):
    BEST = 0
    NONE = 1
    SSE4 = 2
    AVX2 = 3
    AVX512 = 4
    NEON = 5
    WASM = 6


class WorldFlag(IntFlag):
    HAS_SEED = 1
    KEEP_ALL_EVENTS = 2


class Phase(Word):
    COMMANDS = 0
    SPAWNS = 1
    ELECTIONS = 2
    PUSHES = 3
    FLOCKS = 4
    DECISIONS = 5
    MOVEMENT = 6
    HITS = 7
    DEATHS = 8


class RecorderFlag(IntFlag):
    HOST_CONFIRMS = 1


class Cause(IntFlag):
    TABLES = 1
    SCENARIO = 2
    SEED = 4
    COMMAND = 8
    LENGTH = 16
    SIMULATION = 32


class EventType(Word):
    SPAWN = 1
    REMOVE = 2
    ATTACK = 3
    DAMAGE = 4
    DEATH = 5
    RESPAWN = 6
    KNOCKBACK = 7
    HEAL = 8
    GOLD = 9
    LEVEL_UP = 10
    FLEE = 11
    WHINE = 12
    GIFT = 13
    TELEPORT = 14
    LEADER = 15
    REJECTED = 16
    WAVE = 17
    MATCH_END = 18
    ORDER = 19
    TAME = 20
    FEED = 21
    BREED = 22
    FALL = 23
    ARRIVE = 24
    TEAM = 25
    RELATION = 26
    CAST = 27
    SIGNAL = 28
    AREA = 29
    CHAIN = 30
    CUT_OFF = 31


class Limit(Word):
    REACH = 1
    STEPS = 2
    SKILL_SHOTS = 3


class Refusal(Word):
    NO_SUCH_UNIT = 1
    UNIT_IS_DEAD = 2
    WRONG_KIND = 3
    NO_SUCH_OTHER = 4
    WRONG_OTHER = 5
    WOULD_CHAIN = 6
    TOO_MANY_UNITS = 7
    IS_CRYSTAL = 8
    CANNOT_MOVE = 9
    CANNOT_ATTACK = 10
    NOT_TAMED = 11
    NO_SUCH_STAT = 12
    NO_SUCH_OBSTACLE = 13
    TOO_MANY_OBSTACLES = 14
    WOULD_BLOCK = 15
    NO_SUCH_LINK = 16
    TOO_MANY_LINKS = 17
    TOO_MANY_BLOCKS = 18
    TOO_MANY_ORDERS = 19
    NOT_READY = 20
    CANNOT_PAY = 21
    OUT_OF_RANGE = 22
    NO_SUCH_ABILITY = 23
    NO_SUCH_COUNTER = 24
    UNIT_IS_ALIVE = 25
    BAD_TABLE = 26
    TOO_MANY_CHANGES = 27


class Keeper(Word):
    UNIT = 0
    TEAM = 1
    WORLD = 2


class LinkFlag(IntFlag):
    BOTH_WAYS = 1


class BodyFlag(IntFlag):
    HAS_HEIGHT = 1
    HAS_STEP_UP = 2
    HAS_MAX_DROP = 4
    HAS_SWIM_SPEED = 8


class Ray(Word):
    SIGHT = 0
    SOLID = 1


class Struck(Word):
    NOTHING = 0
    GROUND = 1
    OBSTACLE = 2
    UNLOADED = 3


class Ground(Word):
    PLAIN = 0
    HEIGHTS = 1
    MESH = 2
    BLOCKS = 3


class FileKind(Word):
    OTHER = 0
    SAVED_WORLD = 1
    RECORDING = 2


class Relation(Word):
    NEUTRAL = 0
    ALLY = 1
    ENEMY = 2


class PathEnd(Word):
    GOAL = 0
    NEAREST = 1
    STAGE = 2


class UnitFlag(IntFlag):
    JUMPED = 1
    FLIES = 2
    NO_MOVE = 4
    NO_ATTACK = 8
    UNTARGETABLE = 16
    INVULNERABLE = 32
    SHELTERED = 64
    KNOCKED_BACK = 128
    HAS_NAME = 256
    NO_CAST = 512


class Wait(Word):
    NOTHING = 0
    RESPAWN = 1
    WAKING = 2
    EFFECT = 3
    OPENING = 4
    SWING = 5
    WAY = 6
    PATH = 7
    ROOM = 8
    BODIES = 9
    ESCAPE = 10
    REST = 11
    PAUSE = 12
    HEALTH = 13
    MINIONS = 14
    ORDER = 15
    GUIDE = 16
    TARGET = 17


class Lapse(Word):
    STUCK = 1
    FLICKER = 2
    TREMBLE = 3
    DEEP_OVERLAP = 4
    LASTING_OVERLAP = 5
    THROUGH_WALL = 6
    THROUGH_ENEMY = 7
    BLIND_HIT = 8


class Kind(Word):
    ANY = 0
    MINION = 1
    TOWER = 2
    HERO = 3
    MONSTER = 4
    WOLF = 5
    BOID = 6


class Team(OpenWord):
    NONE = 0
    BLUE = 1
    RED = 2


class Winner(Word):
    NONE = 0
    BLUE = 1
    RED = 2
    DRAW = 3
    OTHER = 4


class Weather(Word):
    CLEAR = 0
    THUNDER = 1


class Moves(Word):
    WALK = 0
    FLY = 1
    SWIM = 2


class Control(Word):
    HOST = 0
    BOT = 1


class DamageType(Word):
    PHYSICAL = 0
    MAGIC = 1
    TRUE = 2


class State(Word):
    IDLE = 0
    MOVE = 1
    CHASE = 2
    ATTACK = 3
    FOLLOW = 4
    RETURN = 5
    FLEE = 6
    SIT = 7
    GUARD = 8
    ANXIOUS = 9
    WANDER = 10
    DEAD = 11
    DESTROYED = 12
    LINK = 13
    ASLEEP = 14
    CAST = 15
    DASH = 16


class Goal(Word):
    NONE = 0
    FIGHT = 1
    FLEE = 2
    APPROACH = 3
    GO_HOME = 4
    WANDER = 5
    WALK_LANE = 6
    FOLLOW_OWNER = 7
    GUARD = 8
    FLOCK = 9
    PANIC = 10
    TURN_BACK = 11
    PACE = 12
    CAST = 13


class WolfOrder(Word):
    FOLLOW = 0
    SIT = 1
    GUARD = 2

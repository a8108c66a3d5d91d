// Generated from throng.h by capi/bindings/generate. Do not edit.
// Each struct's size, and the offset of each field, in bytes.
export const error = { size: 1024, status: 0, message: 4 } as const;
export const vec3 = { size: 12, x: 0, y: 4, z: 8 } as const;
export const stat = { size: 16, key: 0, padding: 4, value: 8 } as const;
export const version = { size: 24, major: 0, minor: 4, patch: 8, abi: 12, fileFormat: 16, behaviour: 20 } as const;
export const range = { size: 8, start: 0, length: 4 } as const;
export const command = { size: 224, tick: 0, tag: 8, amount: 16, duration: 24, verb: 32, issuer: 36, flags: 40, unit: 44, other: 48, position: 52, heading: 64, velocity: 76, damageType: 88, weather: 92, effect: 96, item: 100, kind: 104, type: 108, team: 112, control: 116, lane: 120, count: 124, leader: 128, spread: 132, boxMin: 144, boxMax: 156, radius: 168, height: 172, stats: 176, name: 184, unitName: 192, otherName: 200, leaderName: 208, wolfData: 216 } as const;
export const worldDef = { size: 56, seed: 0, flags: 8, simd: 12, eventLimit: 16, padding: 20, allocate: 24, release: 28, allocatorContext: 32, runTasks: 36, taskContext: 40, clock: 44, clockContext: 48, reserved: 52 } as const;
export const worldInfo = { size: 56, tick: 0, seed: 8, tickRate: 16, winner: 20, weather: 24, simd: 28, unitCount: 32, projectileCount: 36, pendingCount: 40, eventCount: 44, nextId: 48, padding: 52 } as const;
export const recorderDef = { size: 16, flags: 0, blockTicks: 4, keyframeTicks: 8, padding: 12 } as const;
export const recorderInfo = { size: 32, firstTick: 0, confirmedTick: 8, lastTick: 16, finished: 24, padding: 28 } as const;
export const replayInfo = { size: 80, tick: 0, firstTick: 8, lastTick: 16, firstBadTick: 24, seed: 32, commandCount: 40, kind: 48, fileFormat: 52, behaviour: 56, tickRate: 60, winner: 64, cutShort: 68, keyframeCount: 72, padding: 76 } as const;
export const diffInfo = { size: 32, tick: 0, fieldsTick: 8, fieldCount: 16, differs: 24, causes: 28 } as const;
export const difference = { size: 504, aNumber: 0, bNumber: 8, unit: 16, padding: 20, subject: 24, field: 120, a: 184, b: 344 } as const;
export const event = { size: 80, tick: 0, tag: 8, amount: 16, type: 24, detail: 28, unit: 32, other: 36, unitKind: 40, unitType: 44, unitTeam: 48, position: 52, vector: 64, padding: 76 } as const;
export const rulesInfo = { size: 96, seed: 0, timeLimit: 8, tickRate: 16, behaviour: 20, maxUnits: 24, hasMap: 28, typeCount: 32, laneCount: 36, effectCount: 40, itemCount: 44, boundsMin: 48, boundsMax: 60, blueBase: 72, redBase: 84 } as const;
export const typeInfo = { size: 8, kind: 0, flies: 4 } as const;
export const heightMap = { size: 20, originX: 0, originZ: 4, cell: 8, columns: 12, rows: 16 } as const;
export const obstacle = { size: 52, boxMin: 0, boxMax: 12, position: 24, radius: 36, height: 40, name: 44 } as const;
export const unit = { size: 128, hp: 0, maxHp: 8, tag: 16, nextAttack: 24, strike: 32, id: 40, target: 44, owner: 48, leader: 52, position: 56, velocity: 68, heading: 80, radius: 92, kind: 96, type: 100, team: 104, state: 108, lane: 112, flags: 116, effectCount: 120, followerCount: 124 } as const;
export const transform = { size: 32, position: 0, id: 12, heading: 16, type: 28, team: 30, jumped: 31 } as const;
export const effect = { size: 24, until: 0, shield: 8, effect: 16, source: 20 } as const;
export const hero = { size: 32, gold: 0, xp: 8, respawn: 16, level: 24, control: 28 } as const;
export const wolf = { size: 56, nextGift: 0, order: 8, personality: 12, post: 16, scale: 28, treat: 32, merits: 36, firstParent: 40, secondParent: 44, inbred: 48, padding: 52 } as const;
export const projectile = { size: 48, id: 0, source: 8, target: 12, position: 16, aim: 28, speed: 40, team: 44 } as const;

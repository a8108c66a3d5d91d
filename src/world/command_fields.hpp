// The list of a command's fields, by the rules of fields.hpp.
#pragma once

#include "world/fields.hpp"

namespace throng {

void list_fields(auto&& field, Is<UnitRef> auto& reference) {
    field(1, "id", reference.id);
    field(2, "name", reference.name);
}

void list_fields(auto&& field, Is<WolfBirth> auto& wolf) {
    field(1, "scale", wolf.scale);
    field(2, "inbred", wolf.inbred);
    field(3, "guarding", wolf.guarding);
    field(4, "has_post", wolf.has_post);
    field(5, "post", wolf.post);
    field(6, "treat", wolf.treat);
    field(7, "merits", wolf.merits);
    field(8, "unknown_keys", wolf.unknown_keys);
    field(9, "spellings", wolf.spellings);
}

void list_fields(auto&& field, Is<Birth> auto& birth) {
    field(1, "kind", birth.kind);
    field(2, "type", birth.type);
    field(3, "team", birth.team);
    field(4, "control", birth.control);
    field(5, "lane", birth.lane);
    field(6, "count", birth.count);
    field(7, "spread", birth.spread);
    field(8, "leader", birth.leader);
    field(9, "wolf", birth.wolf);
}

void list_fields(auto&& field, Is<BlockPoint> auto& block) {
    field(1, "x", block.x);
    field(2, "y", block.y);
    field(3, "z", block.z);
}

void list_fields(auto&& field, Is<BlockBox> auto& box) {
    field(1, "min", box.min);
    field(2, "size", box.size);
}

void list_fields(auto&& field, Is<BlockRun> auto& run) {
    field(1, "count", run.count);
    field(2, "material", run.material);
}

void list_fields(auto&& field, Is<BlockVolume> auto& volume) {
    field(1, "box", volume.box);
    field(2, "runs", volume.runs);
}

void list_fields(auto&& field, Is<Command> auto& command) {
    field(1, "tick", command.tick);
    field(2, "issuer", command.issuer);
    field(3, "tag", command.tag);
    field(4, "do", command.verb);
    field(5, "unit", command.unit);
    field(6, "other", command.other);
    field(7, "has_position", command.has_position);
    field(8, "position", command.position);
    field(9, "has_heading", command.has_heading);
    field(10, "heading", command.heading);
    field(11, "has_velocity", command.has_velocity);
    field(12, "velocity", command.velocity);
    field(13, "amount", command.amount);
    field(14, "duration", command.duration);
    field(15, "damage_type", command.damage_type);
    field(16, "weather", command.weather);
    field(17, "effect", command.effect);
    field(18, "name", command.name);
    field(19, "stats", command.stats);
    field(20, "birth", command.birth);
    field(21, "volume", command.volume);
    field(22, "outline", command.outline);
    field(23, "stops", command.stops);
    field(24, "keep_open", command.keep_open);
    field(25, "blocks", command.blocks);
    field(26, "link", command.link);
    field(27, "engage", command.engage);
    field(28, "queue", command.queue);
    field(29, "other_team", command.other_team);
    field(30, "relation", command.relation);
    field(31, "must_pay", command.must_pay);
    field(32, "winner", command.winner);
    field(33, "counter", command.counter);
    field(34, "ability", command.ability);
    field(35, "path", command.path);
    field(36, "value", command.value);
}

}  // namespace throng

#include "behaviour1/paths/land_graph.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "base/bit_cast.hpp"
#include "math/random.hpp"

namespace throng::behaviour1 {
namespace {

constexpr float door_spacing = 4;  // at most

// Whether `other` is in front of both of a corner's edges. No shortest path joins the two, since it would not
// be turning round the corner.
bool faces(const Corner& corner, Vec2 other, float skin) {
    const Vec2 offset = other - corner.place;
    return dot(offset, corner.before) > skin && dot(offset, corner.after) > skin;
}

// True: a wide body can stand nowhere in the square, because of one footprint. False: build it to find out.
bool is_closed(const Land& land, const Rect& square, float radius) {
    constexpr float past_corners = 0.75F * tile_size;  // from the centre
    const Vec2 centre = (square.min + square.max) * 0.5F;
    const float reach = radius - past_corners;
    return reach > 0 && land.any_footprint(Within(centre, reach), [&](const Footprint& footprint) {
        return touches(footprint, centre, reach);
    });
}

auto order_of(const Corner& corner) {
    return std::tie(corner.place.x, corner.place.y, corner.before.x, corner.before.y, corner.after.x,
                    corner.after.y);
}

}  // namespace

PathGraph::PathGraph(const Memory& memory)
    : tiles_(memory),
      slots_(memory),
      nodes_(memory),
      tile_of_node_(memory),
      bits_(memory),
      nearby_(memory),
      with_corners_(memory),
      blocked_(memory),
      normals_(memory) {}

void PathGraph::clear() {
    tiles_.clear();
    std::fill(slots_.begin(), slots_.end(), 0);
    nodes_.clear();
    tile_of_node_.clear();
    bits_.clear();
    stale_nodes_ = 0;
}

void PathGraph::forget_near(const Rect& cover) {
    // A footprint moves the corners of any other that leaves a gap just wide enough for the body between
    // them.
    for (Tile& tile : tiles_) {
        const float influence = 2 * (tile.radius + corner_bulge + tile.largest_rounding) + 1;
        if (tile.stale || !Around(cover, influence)(square_of(tile.x, tile.z))) continue;
        tile.stale = true;
        stale_nodes_ += tile.end - tile.begin[0];
    }
}

size_t PathGraph::slot_of(int32_t x, int32_t z, float radius) const {
    THRONG_ASSERT(std::has_single_bit(slots_.size()) && tiles_.size() < slots_.size());
    const uint64_t key = (uint64_t{static_cast<uint32_t>(x)} << 32U) + static_cast<uint32_t>(z);
    for (auto at = static_cast<size_t>(mixed(key + (uint64_t{bits_as<uint32_t>(radius)} << 16U)));; ++at) {
        const size_t slot = at & (slots_.size() - 1);
        if (slots_[slot] == 0) return slot;
        const Tile& tile = tiles_[slots_[slot] - 1];
        if (tile.x == x && tile.z == z && tile.radius == radius) return slot;
    }
}

const Tile& PathGraph::tile(const Land& land, int32_t x, int32_t z, float radius) {
    if (tiles_.size() * 2 >= slots_.size()) {
        slots_.assign(greater(slots_.size() * 2, size_t{64}), 0);
        for (uint32_t i = 0; i < tiles_.size(); ++i)
            slots_[slot_of(tiles_[i].x, tiles_[i].z, tiles_[i].radius)] = i + 1;
    }
    uint32_t& slot = slots_[slot_of(x, z, radius)];
    if (slot == 0) {
        tiles_.push_back({x, z, radius, true});
        slot = static_cast<uint32_t>(tiles_.size());
    }
    Tile& found = tiles_[slot - 1];
    if (found.stale) {
        if (!copy_from_source(found)) build(land, found);
        tile_of_node_.resize(nodes_.size(), slot - 1);
    }
    THRONG_ASSERT(tile_of_node_.size() == nodes_.size() && found.end <= nodes_.size());
    return found;
}

void PathGraph::find_links(const Land& land, Vec2 place, float radius, Array<Node>& links) {
    const Tile& own = tile(land, tile_of(place.x), tile_of(place.y), radius);
    gather_nearby(land, square_of(own.x, own.z), radius);
    links.clear();
    for (Node node = own.begin[0]; node < own.end; ++node) {
        if (is_clear_nearby(place, nodes_[node].place, radius)) links.push_back(node);
    }
}

Node PathGraph::opposite_door(const Land& land, Node node, const TileArea& area) {
    const Tile& own = tile_with(node);
    if (node >= own.begin[4]) return node;
    size_t side = 0;
    while (node >= own.begin[side + 1]) ++side;
    const int32_t step = side % 2 == 0 ? -1 : 1;
    const int32_t x = own.x + (side < 2 ? step : 0);
    const int32_t z = own.z + (side < 2 ? 0 : step);
    const Node door = node - own.begin[side];
    if (!area.has(x, z)) return node;
    const Tile& next = tile(land, x, z, own.radius);
    const Node opposite = next.begin[side ^ 1U] + door;
    THRONG_ASSERT(opposite < next.begin[(side ^ 1U) + 1] && place(opposite) == place(node));
    return opposite;
}

void PathGraph::gather_nearby(const Land& land, const Rect& square, float radius) {
    nearby_.clear();
    land.each_footprint(Within(square, radius), [this](const Footprint& near) { nearby_.push_back(near); });
}

// What blocked the last few lines most often blocks the next, so a blocker moves to the front.
bool PathGraph::is_clear_nearby(Vec2 from, Vec2 to, float radius) {
    const float reach = radius - skin_at(from, to);
    const Around around(spanning(from, to), reach);
    const auto blocker = std::find_if(nearby_.begin(), nearby_.end(), [&](const Footprint& footprint) {
        return around(cover_of(footprint)) && touches(footprint, from, to, reach);
    });
    if (blocker == nearby_.end()) return true;
    const Footprint found = *blocker;
    std::copy_backward(nearby_.begin(), blocker, blocker + 1);
    nearby_.front() = found;
    return false;
}

bool PathGraph::copy_from_source(Tile& tile) {
    if (source_ == nullptr || source_->slots_.empty()) return false;
    const uint32_t slot = source_->slots_[source_->slot_of(tile.x, tile.z, tile.radius)];
    if (slot == 0 || source_->tiles_[slot - 1].stale) return false;
    const Tile& original = source_->tiles_[slot - 1];
    const std::span nodes =
        std::span(source_->nodes_).subspan(original.begin[0], original.end - original.begin[0]);
    const std::span bits =
        std::span(source_->bits_).subspan(original.first_word, nodes.size() * original.words_in_row());
    tile = original;
    for (Node& begin : tile.begin) begin = begin - original.begin[0] + static_cast<Node>(nodes_.size());
    tile.first_word = bits_.size();
    nodes_.insert(nodes_.end(), nodes.begin(), nodes.end());
    bits_.insert(bits_.end(), bits.begin(), bits.end());
    tile.end = static_cast<Node>(nodes_.size());
    return true;
}

void PathGraph::build(const Land& land, Tile& tile) {
    const Rect square = square_of(tile.x, tile.z);
    if (is_closed(land, square, tile.radius)) {
        tile.end = static_cast<Node>(nodes_.size());
        tile.begin.fill(tile.end);
        tile.first_word = bits_.size();
        tile.largest_rounding = 0;
        tile.stale = false;
        return;
    }
    gather_nearby(land, square, tile.radius);
    for (size_t side = 0; side < 4; ++side) {
        tile.begin[side] = static_cast<Node>(nodes_.size());
        add_doors(land, tile, static_cast<int>(side));
    }
    tile.begin[4] = static_cast<Node>(nodes_.size());
    add_free_corners(land, tile);
    tile.end = static_cast<Node>(nodes_.size());
    join_nodes(tile);
    tile.stale = false;
}

// The tiles on both sides of a line work out the same doors.
void PathGraph::add_doors(const Land& land, const Tile& tile, int side) {
    const int normal = side / 2;
    const int axis = 1 - normal;
    Rect line = square_of(tile.x, tile.z);
    line.min[normal] = line.max[normal] = side % 2 == 0 ? line.min[normal] : line.max[normal];
    line = shared_part(line, land.bounds);
    if (is_empty(line)) return;

    blocked_.clear();
    for (const Footprint& footprint : nearby_) {
        const float reach = footprint.rounding + tile.radius - skin_at(line.min, line.max) / 2;
        const float away = magnitude((kept_within(footprint.core, line.min) - line.min)[normal]);
        if (away >= reach) continue;
        const float half = square_root(squared(reach) - squared(away));
        blocked_.emplace_back(footprint.core.min[axis] - half, footprint.core.max[axis] + half);
    }
    blocked_.emplace_back(line.max[axis], 2 * horizon);
    std::sort(blocked_.begin(), blocked_.end(), comes_before);

    float free_from = line.min[axis];
    for (const Vec2 blocked : blocked_) {
        const float length = blocked.x - free_from;
        const int32_t doors = length < 0 ? 0 : greater(-floored(-length / door_spacing), 1);
        THRONG_ASSERT(length <= tile_size);
        for (int32_t door = 0; door < doors; ++door) {
            Vec2 place = line.min;
            place[axis] = free_from + length * (static_cast<float>(door) + 0.5F) / static_cast<float>(doors);
            nodes_.push_back({place});
        }
        free_from = greater(free_from, blocked.y);
    }
}

void PathGraph::add_free_corners(const Land& land, Tile& tile) {
    tile.largest_rounding = 0;
    const Rect area = shared_part(square_of(tile.x, tile.z), land.bounds);
    with_corners_.clear();
    land.each_footprint(Within(area, tile.radius + corner_bulge), [&](const Footprint& footprint) {
        tile.largest_rounding = greater(tile.largest_rounding, footprint.rounding);
        with_corners_.push_back(footprint);
    });
    add_corners(land, with_corners_, tile.radius, area, normals_, nodes_);
    const auto first = nodes_.begin() + static_cast<ptrdiff_t>(tile.begin[4]);
    const auto last = std::remove_if(first, nodes_.end(), [&](const Corner& corner) {
        const float reach = tile.radius - skin_at(corner.place);
        return std::any_of(nearby_.begin(), nearby_.end(), [&](const Footprint& footprint) {
            return touches(footprint, corner.place, reach);
        });
    });
    std::sort(first, last, [](const Corner& a, const Corner& b) { return order_of(a) < order_of(b); });
    nodes_.erase(std::unique(first, last), nodes_.end());
}

void PathGraph::join_nodes(Tile& tile) {
    const size_t count = tile.end - tile.begin[0];
    const size_t words_in_row = tile.words_in_row();
    if (uint64_t{count} * words_in_row > bits_.max_size() - bits_.size()) throw std::bad_alloc();
    tile.first_word = bits_.size();
    bits_.resize(bits_.size() + count * words_in_row);
    const Corner* nodes = nodes_.data() + tile.begin[0];
    for (size_t a = 0; a < count; ++a) {
        const float skin = 4 * skin_at(nodes[a].place);
        for (size_t b = a + 1; b < count; ++b) {
            if (faces(nodes[a], nodes[b].place, skin) || faces(nodes[b], nodes[a].place, skin) ||
                !is_clear_nearby(nodes[a].place, nodes[b].place, tile.radius)) {
                continue;
            }
            bits_[tile.first_word + a * words_in_row + b / 64] |= uint64_t{1} << (b % 64);
            bits_[tile.first_word + b * words_in_row + a / 64] |= uint64_t{1} << (a % 64);
        }
    }
}

}  // namespace throng::behaviour1

// The graph that paths are found in. The ground is cut into square tiles. A tile's nodes are the corners
// in it and doors along each free stretch of its sides; two are joined if a body can walk straight
// between them. So a gap is found wherever it lies. Tiles are worked out when first needed, from the
// terrain and the radius alone.
#pragma once

#include <array>
#include <bit>

#include "base/assert.hpp"
#include "behaviour1/paths/land_corners.hpp"

namespace throng::behaviour1 {

inline constexpr float tile_size = 16;

// A rectangle of tiles. Both ends are in it.
struct TileArea {
    int32_t min_x = 0;
    int32_t min_z = 0;
    int32_t max_x = 0;
    int32_t max_z = 0;

    [[nodiscard]] bool has(int32_t x, int32_t z) const {
        return x >= min_x && x <= max_x && z >= min_z && z <= max_z;
    }
    bool operator==(const TileArea&) const = default;
};

inline int32_t tile_of(float coordinate) { return floored(coordinate / tile_size); }
inline TileArea tiles_of(const Rect& rect) {
    return {tile_of(rect.min.x), tile_of(rect.min.y), tile_of(rect.max.x), tile_of(rect.max.y)};
}
inline TileArea joined(const TileArea& a, const TileArea& b) {
    return {lesser(a.min_x, b.min_x), lesser(a.min_z, b.min_z), greater(a.max_x, b.max_x),
            greater(a.max_z, b.max_z)};
}
inline Rect square_of(int32_t x, int32_t z) {
    const Vec2 min = Vec2(static_cast<float>(x), static_cast<float>(z)) * tile_size;
    return {min, min + tile_size};
}

// A tile's nodes lie together, in an order that is part of every result: the doors of the sides at low x,
// high x, low z and high z, then the corners, each by x and then z. Where they begin depends on
// which tiles were built before, so it must not show in a result.
using Node = uint32_t;

struct Tile {
    int32_t x = 0;
    int32_t z = 0;
    float radius = 0;
    bool stale = false;           // it must be built before it is used
    float largest_rounding = 0;   // of the footprints that may have corners in it
    std::array<Node, 5> begin{};  // of each side's doors, and of the corners
    Node end = 0;
    size_t first_word = 0;  // in PathGraph::bits_, of its first node's row

    [[nodiscard]] uint32_t words_in_row() const { return (end - begin[0] + 63) / 64; }
};

class PathGraph {
public:
    explicit PathGraph(const Memory& memory);

    void clear();
    // Tiles that `source` has will be copied and not built. It is of the same land, and must not change
    // meanwhile. Null for none.
    void copy_tiles_from(const PathGraph* source) { source_ = source; }
    // Marks as stale the tiles that an obstacle on this ground can affect.
    void forget_near(const Rect& cover);

    [[nodiscard]] size_t tile_count() const { return tiles_.size(); }
    [[nodiscard]] size_t size() const { return nodes_.size(); }
    [[nodiscard]] size_t stale_nodes() const { return stale_nodes_; }
    [[nodiscard]] const Corner& corner(Node node) const { return nodes_[node]; }
    [[nodiscard]] Vec2 place(Node node) const { return nodes_[node].place; }
    [[nodiscard]] const Tile& tile_with(Node node) const { return tiles_[tile_of_node_[node]]; }

    // The next three may build tiles, which ends the life of every reference to a tile or a corner.
    const Tile& tile(const Land& land, int32_t x, int32_t z, float radius);
    // The nodes of its own tile that a body can walk straight to from `place`, in order.
    void find_links(const Land& land, Vec2 place, float radius, Array<Node>& links);
    // The same door in the next tile. A corner, or a door out of the area, gives itself.
    Node opposite_door(const Land& land, Node node, const TileArea& area);

    // Calls visit(other) for the nodes of its own tile that it is joined to.
    template <class Visit>
    void each_neighbour(Node node, const Visit& visit) const {
        const Tile& tile = tile_with(node);
        THRONG_ASSERT(!tile.stale && node >= tile.begin[0] && node < tile.end);
        const uint64_t* row = &bits_[tile.first_word + size_t{node - tile.begin[0]} * tile.words_in_row()];
        for (uint32_t word = 0; word < tile.words_in_row(); ++word) {
            for (uint64_t bits = row[word]; bits != 0; bits &= bits - 1) {
                visit(tile.begin[0] + word * 64 + static_cast<Node>(std::countr_zero(bits)));
            }
        }
    }

private:
    [[nodiscard]] size_t slot_of(int32_t x, int32_t z, float radius) const;
    void gather_nearby(const Land& land, const Rect& square, float radius);
    bool is_clear_nearby(Vec2 from, Vec2 to, float radius);
    bool copy_from_source(Tile& tile);
    void build(const Land& land, Tile& tile);
    void add_doors(const Land& land, const Tile& tile, int side);
    void add_free_corners(const Land& land, Tile& tile);
    void join_nodes(Tile& tile);

    Array<Tile> tiles_;
    Array<uint32_t> slots_;  // a hash table, at most half full, of indexes in tiles_ plus one
    Array<Corner> nodes_;
    Array<uint32_t> tile_of_node_;  // indexes in tiles_
    Array<uint64_t> bits_;  // for each node, a row with a bit for each node of its tile that it is joined to
    size_t stale_nodes_ = 0;
    const PathGraph* source_ = nullptr;

    // Scratch
    Array<Footprint> nearby_;        // those that a body in one tile can touch
    Array<Footprint> with_corners_;  // those that may have corners in one tile
    Array<Vec2> blocked_;            // stretches of a tile's side, each from x to y
    Array<Vec2> normals_;
};

}  // namespace throng::behaviour1

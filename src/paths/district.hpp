// A square of tiles, and the cheapest ways across it. A search goes from node to node only in the districts
// of its start and its goal, and crosses each other one in a single stride.
#pragma once

#include "paths/frontier.hpp"
#include "paths/tile.hpp"

namespace throng {

inline constexpr float district_size = 32;

// A district's number for a node. A door between two of its tiles has one number, although each tile lists
// it. The first are its gates: the doors of its own four sides, in a tile's order, and then the ends of
// links.
using Junction = uint32_t;
inline constexpr Junction no_junction = UINT32_MAX;

// What working out a district needs.
struct DistrictWorks {
    explicit DistrictWorks(const Memory& memory)
        : tiles(memory), frontier(memory), costs(memory), before(memory), step_of(memory) {}

    // For a search of one district.
    void begin(size_t junctions) {
        frontier.clear();
        costs.assign(junctions, no_way);
        before.assign(junctions, no_junction);
    }
    void offer(Junction junction, float cost, Junction from = no_junction) {
        if (cost >= costs[junction]) return;
        costs[junction] = cost;
        before[junction] = from;
        frontier.push(cost, junction);
    }

    TileWorks tiles;
    Frontier frontier;
    Array<float> costs;  // by junction
    Array<Junction> before;
    Array<uint32_t> step_of;  // its row in the district's steps, once a crossing has passed it
};

// What a district's lazy parts are worked out from.
struct Setting {
    const Level& level;
    const Walker& walker;
    DistrictWorks& works;
    GraphUse use = GraphUse::build;
};

class District {
public:
    District(const Memory& memory, Vec2 corner, float tile_size);

    // Builds the tiles that are not built, and numbers their nodes.
    void build(const Setting& setting);
    [[nodiscard]] bool is_built() const { return is_built_; }
    void forget_near(const Rect& change);

    [[nodiscard]] Vec2 corner() const { return corner_; }
    [[nodiscard]] uint32_t junctions() const { return static_cast<uint32_t>(places_.size()); }
    [[nodiscard]] uint32_t gates() const { return first_gate_[5]; }
    // Of a side, or with Tile::landings of the ends of links.
    [[nodiscard]] Junction first_gate(size_t side) const { return first_gate_[side]; }
    [[nodiscard]] const Vec2* places() const { return places_.data(); }
    [[nodiscard]] const Node& node(Junction junction) const {
        const Seat& seat = seats_[junction][0];
        return tiles_[seat.tile].nodes()[seat.node];
    }

    [[nodiscard]] uint32_t tile_at(Vec2 place) const;
    [[nodiscard]] uint32_t tile_count() const { return static_cast<uint32_t>(tiles_.size()); }
    [[nodiscard]] Rect square_of(uint32_t tile) const;
    [[nodiscard]] const Tile& tile(uint32_t tile) const { return tiles_[tile]; }
    // By the tile's own numbers.
    [[nodiscard]] std::span<const Junction> junctions_of(uint32_t tile) const {
        return {junction_of_.data() + first_node_[tile], tiles_[tile].nodes().size()};
    }
    [[nodiscard]] bool is_in_tile(Junction junction, uint32_t tile) const {
        return seats_[junction][0].tile == tile || seats_[junction][1].tile == tile;
    }

    void each_corner(const auto& meets, const auto& visit) const {
        for (uint32_t row = 0; row < tile_count(); ++row) {
            if (!meets(square_of(row))) continue;
            for (const Node& node : tiles_[row].nodes().subspan(tiles_[row].first_of(Tile::corners)))
                visit(node);
        }
    }

    // The landing that stands for the end of a link, if it is here.
    [[nodiscard]] Junction landing_for(Vec3 end) const;
    // The links that can be taken from a landing are among these.
    [[nodiscard]] std::span<const Departure> departures_from(Junction landing) const;

    // Calls visit(junction, cost) for each straight walk from a junction.
    void each_edge(const Setting& setting, Junction from, const auto& visit) {
        for (const Seat& seat : seats_[from]) {
            if (seat.tile == no_tile) return;
            const Junction* const junction_of = junction_of_.data() + first_node_[seat.tile];
            Tile& tile = tiles_[seat.tile];
            for (const Edge& edge : tile.edges_from(setting.level, setting.walker, seat.node, setting.use))
                visit(junction_of[edge.to], edge.cost);
        }
    }

    // Finds the cheapest way to every junction from those that setting.works has been offered, and leaves it
    // there.
    void spread(const Setting& setting);

    // A gate that can be reached from another, without leaving the district.
    struct Crossing {
        Junction to = 0;
        float cost = 0;
    };
    // They are worked out when first asked for, and last until the next call.
    std::span<const Crossing> crossings_from(const Setting& setting, Junction gate) {
        if (rows_[gate].first == no_junction) find_crossings(setting, gate);
        return {crossings_.data() + rows_[gate].first, rows_[gate].count};
    }
    // Calls visit(junction, cost) for those on a known crossing, from its end back to the one after its
    // start.
    void each_step_back(Junction from, Junction to, const auto& visit) const {
        uint32_t crossing = rows_[from].first;
        while (crossings_[crossing].to != to) ++crossing;
        visit(to, crossings_[crossing].cost);
        for (uint32_t step = last_steps_[crossing]; step != no_junction; step = steps_[step].before)
            visit(steps_[step].junction, steps_[step].cost);
    }

private:
    static constexpr uint32_t no_tile = UINT32_MAX;

    // Where a junction is listed. A door between two tiles has two of these.
    struct Seat {
        uint32_t tile = no_tile;
        uint32_t node = 0;
    };
    struct Row {
        uint32_t first = no_junction;
        uint32_t count = 0;
    };
    struct Step {
        Junction junction = 0;
        uint32_t before = no_junction;  // in steps_
        float cost = 0;                 // from the gate
    };

    void number(uint32_t tile, size_t group);
    void number_inner_doors(uint32_t tile, size_t side, uint32_t next_tile);
    void find_crossings(const Setting& setting, Junction gate);
    uint32_t keep_steps_before(Junction end, DistrictWorks& works);

    Vec2 corner_;
    float tile_size_;
    uint32_t width_;  // in tiles
    bool is_built_ = false;
    Array<Tile> tiles_;  // by z, then x

    Array<uint32_t> first_node_;  // by tile: in junction_of_
    Array<Junction> junction_of_;
    Array<std::array<Seat, 2>> seats_;  // by junction
    Array<Vec2> places_;                // likewise
    std::array<Junction, 6> first_gate_{};

    Array<Row> rows_;  // by gate
    Array<Crossing> crossings_;
    Array<uint32_t> last_steps_;  // by crossing: the one before its end, if that is not its start
    Array<Step> steps_;
};

}  // namespace throng

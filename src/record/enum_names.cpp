#include "record/enum_names.hpp"

#include <array>

namespace throng {
namespace {

constexpr auto states = std::to_array<std::string_view>(
    {"idle", "move", "chase", "attack", "follow", "return", "flee", "sit", "guard", "anxious", "wander",
     "dead", "destroyed", "link", "asleep", "cast", "dash"});
constexpr auto order_names = std::to_array<std::string_view>({"none", "move", "attack", "stop", "hold"});
constexpr auto focuses = std::to_array<std::string_view>({"none", "victim", "quarry", "leader", "owner"});
constexpr auto gaits = std::to_array<std::string_view>({"stands", "steps", "glides", "steers"});
constexpr auto wolf_orders = std::to_array<std::string_view>({"follow", "sit", "guard"});
constexpr auto causes = std::to_array<std::string_view>({"owner_hurt", "wolf_hurt", "owner_struck"});
constexpr auto causes_of_grudges = std::to_array<std::string_view>({"was_hurt", "pack_was_hurt", "struck"});
constexpr auto occasions = std::to_array<std::string_view>({"cast", "hit", "death", "arrival", "empty"});

}  // namespace

Words names_of(State) { return states; }
Words names_of(Order) { return order_names; }
Words names_of(Focus) { return focuses; }
Words names_of(Gait) { return gaits; }
Words names_of(WolfOrder) { return wolf_orders; }
Words names_of(Occasion) { return occasions; }
Words names_of(GrudgeCause) { return causes_of_grudges; }
Words names_of(Provocation::Cause) { return causes; }

}  // namespace throng

// The importer's target on its seeds, and on changes to them that are the same on every run.
#include "fuzz/targets.hpp"
#include "support/catch.hpp"

TEST_CASE("models and maps are refused, or become levels that load") {
    CHECK(try_changes(fuzz::import_target, 100) > 25);
}

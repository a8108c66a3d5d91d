// Tiled's maps.
#include "import/importer.hpp"

using namespace test;

namespace {

// Tiles 1 and 2, one of them flipped.
const std::string numbers = "1,1,1,0,\n0,0,2147483650,0,\n0,0,2,0";
const std::string walls = "###./..#./..#.";

const std::vector<std::pair<std::string, std::string>> packed{
    {"", "AQAAAAEAAAABAAAAAAAAAAAAAAAAAAAAAgAAgAAAAAAAAAAAAAAAAAIAAAAAAAAA"},
    {"zlib", "eJxjZGBgYIRiZMDEwNCAxgcDAAt0AIg="},
    {"gzip", "H4sIAAAAAAACA2NkYGBghGJkwMTA0IDGBwMAvaP44zAAAAA="},
    {"zstd", "KLUv/SAw3QAAiAEAAAACAACAAAIAAAAAAAAAAwDAUMDDhCMC"}};

std::string tmx(const std::string& body, const std::string& kind = R"(orientation="orthogonal")") {
    return fill(R"(<?xml version="1.0" encoding="UTF-8"?>
<map $1 width="4" height="3" tilewidth="16" tileheight="16">$2</map>)",
                kind, body);
}

std::string layer(const std::string& name, const std::string& data = numbers,
                  const std::string& form = R"(encoding="csv")") {
    return fill("<layer name=\"$1\" width=\"4\" height=\"3\"><data $2>\n$3\n</data></layer>", name, form,
                data);
}

std::string tmj(const std::string& layer_keys, const std::string& map_keys = R"("infinite": false)") {
    return fill(
        R"({"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, $1,
                    "layers": [{"name": "Walls", "width": 4, "height": 3, $2}]})",
        map_keys, layer_keys);
}

std::string objects(const std::string& list) {
    return R"(<objectgroup name="walls">)" + list + "</objectgroup>";
}

}  // namespace

TEST_CASE("a map's walls become a few boxes that units go round") {
    const Imported level = Importer().level("a.tmx", tmx(layer("Collision")));
    CHECK(level.tiles(4, 3) == walls);
    CHECK(level.json["terrain"]["obstacles"].size() == 2);
    CHECK((level.json["bounds"]["max"][0] == 4 && level.json["bounds"]["max"][2] == 3));
    CHECK_THAT(level.ran.out, ContainsSubstring(R"(2 obstacles from 5 tiles and 0 objects, in "Collision")"));
    CHECK(level.walk({0.5, 0, 2}, {3.5, 0, 2}).x < 2);
    CHECK(Importer().level("a.tmx", tmx(layer("walls")), "--scale 2").tiles(8, 1, 0, 2) == "....##..");
}

TEST_CASE("a map's report names places to stand in its largest open part") {
    const Importer throng;
    const auto report = [&](const std::string& body, const std::string& options = "") {
        return throng.level("a.tmx", tmx(body), options).ran.out;
    };
    const auto names = [](const std::string& places) {
        return ContainsSubstring("open part: " + places + "\n");
    };
    const std::string rooms = layer("walls", "0,1,0,0,\n1,1,1,1,\n1,0,1,1");
    CHECK_THAT(report(rooms), names("[2.5, 0, 0.5] [3.5, 0, 0.5]"));
    CHECK_THAT(report(rooms, "--scale 2"), names("[5, 0, 1] [7, 0, 1]"));
    // A line closes the last column, and the middle of the rest has the most room.
    CHECK_THAT(report(objects(R"(<object x="56" y="0"><polyline points="0,0 0,48"/></object>)")),
               ContainsSubstring("open part: [1.5, 0, 1.5] "));
    CHECK_THAT(report(objects(R"(<object><polygon points="0,0 64,0 64,40 20,48 0,48"/></object>)")),
               !ContainsSubstring("Places"));
}

TEST_CASE("a map in JSON may have comments, nulls and numbers in quotes") {
    const Importer throng;
    const std::string data = R"("data": [)" + numbers + "]";
    CHECK(throng.level("a.tmj", "// A yard\n" + tmj(data + R"(, "offsetx": "0", "chunks": null)"))
              .tiles(4, 3) == walls);
    CHECK_THAT(throng.refusal("a.tmj", tmj(R"("objects": [{"x": "n/a"}])")),
               ContainsSubstring(R"(layers[0].objects[0].x is "n/a"; expected a number)"));
    CHECK_THAT(throng.refusal("a.tmj", tmj(R"("objects": [{"name": 3}])")),
               ContainsSubstring("layers[0].objects[0].name is 3; expected a text"));
}

TEST_CASE("every encoding of a layer gives the same level") {
    const Importer throng;
    const nlohmann::json plain = throng.level("a.tmx", tmx(layer("walls"))).json;
    for (const auto& [compression, digits] : packed) {
        CAPTURE(compression);
        const std::string form = fill(R"(encoding="base64" compression="$1")", compression);
        CHECK(throng.level("a.tmx", tmx(layer("walls", digits, form))).json == plain);
        const std::string_view keys = R"("encoding": "base64", "compression": "$1", "data": "$2")";
        CHECK(throng.level("a.tmj", tmj(fill(keys, compression, digits))).json == plain);
    }
    CHECK(throng.level("a.json", "\xef\xbb\xbf" + tmj(R"("data": [)" + numbers + "]")).json == plain);

    std::string elements;
    for (const char tile : walls)
        elements += tile == '#' ? R"(<tile gid="1"/>)" : tile == '.' ? "<tile/>" : "";
    CHECK(throng.level("a.tmx", tmx(layer("walls", elements, ""))).json == plain);
}

TEST_CASE("an infinite map is as large as its chunks") {
    const Importer throng;
    const std::string chunks = fill(R"(<chunk x="-4" y="-3" width="4" height="3">$1</chunk>
                                       <chunk x="0" y="-3" width="4" height="3">$1</chunk>)",
                                    numbers);
    const Imported level =
        throng.level("a.tmx", tmx(layer("walls", chunks), R"(orientation="orthogonal" infinite="1")"));
    CHECK(level.tiles(8, 3, -4, -3) == "###.###./..#...#./..#...#.");
    CHECK((level.json["bounds"]["min"][0] == -4 && level.json["bounds"]["max"][2] == 0));

    const std::string keys = fill(R"("encoding": "base64", "compression": "zlib", "chunks": [
        {"x": -4, "y": -3, "width": 4, "height": 3, "data": "$1"},
        {"x": 0, "y": -3, "width": 4, "height": 3, "data": "$1"}])",
                                  packed[1].second);
    CHECK(throng.level("a.json", tmj(keys, R"("infinite": true)")).json == level.json);
}

TEST_CASE("layers are chosen by name, in groups too") {
    const Importer throng;
    const std::string map =
        tmx(layer("Grass") + R"(<group name="Town" offsetx="16">)" + layer("Roofs") + "</group>");
    CHECK_THAT(throng.refusal("a.tmx", map),
               ContainsSubstring("--layer") && ContainsSubstring(R"("Grass", "Town", "Roofs")"));
    CHECK_THAT(throng.refusal("a.tmx", map, "--layer Roof"), ContainsSubstring(R"("Roofs")"));
    CHECK(throng.level("a.tmx", map, "--layer Roofs").tiles(4, 3, 1) == walls);
    CHECK(throng.level("a.tmx", map, "--layer Town --layer Grass").tiles(4, 3) == "####/..##/..##");
}

TEST_CASE("tiles are chosen by a property, from a tileset in the map or beside it") {
    const Importer throng;
    const std::string tiles = R"(
        <tile id="0"><properties><property name="solid" type="bool" value="false"/></properties></tile>
        <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>)";
    const auto chosen = [&](const std::string& tileset) {
        return throng.level("a.tmx", tmx(tileset + layer("World")), "--property solid").tiles(4, 3);
    };
    throng.write("set.tsx", "<tileset>" + tiles + "</tileset>");
    throng.write("set.tsj", R"({"tiles": [{"id": 1, "properties": [{"name": "solid", "value": true}]}]})");
    throng.write("old.json", R"({"tileproperties": {"1": {"solid": true}}})");
    CHECK(chosen(R"(<tileset firstgid="1">)" + tiles + "</tileset>") == "..../..#./..#.");
    for (const std::string file : {"set.tsx", "set.tsj", "old.json"})
        CHECK(chosen(fill(R"(<tileset firstgid="1" source="$1"/>)", file)) == "..../..#./..#.");

    const std::string orphan = tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)" + layer("walls"));
    CHECK(throng.level("a.tmx", orphan).tiles(4, 3) == walls);
    CHECK_THAT(throng.refusal("a.tmx", orphan, "--property solid"), ContainsSubstring("gone.tsx"));
    CHECK_THAT(throng.refusal("a.tmx", tmx(layer("walls")), "--property solid"),
               ContainsSubstring("--property"));
}

TEST_CASE("objects keep their shapes") {
    const Importer throng;
    const auto tiles_under = [&](const std::string& object) {
        return throng.level("a.tmx", tmx(objects(object))).tiles(4, 3);
    };
    CHECK(tiles_under(R"(<object x="16" y="0" width="32" height="16"/>)") == ".##./..../....");
    CHECK(tiles_under(R"(<object x="16" y="0" width="32" height="16" rotation="90"/>)") == "#.../#.../....");
    CHECK(tiles_under(R"(<object gid="1" x="16" y="32" width="16" height="16"/>)") == "..../.#../....");
    CHECK(tiles_under(R"(<object x="0" y="0" width="64" height="48"><ellipse/></object>)") ==
          ".##./####/.##.");
    CHECK(tiles_under(R"(<object x="8" y="8" width="32" height="32"><ellipse/></object>)").substr(5, 2) ==
          ".#");
    CHECK(
        tiles_under(R"(<object x="16" y="0"><polygon points="0,0 48,0 48,48 32,48 32,16 0,16"/></object>)") ==
        ".###/...#/...#");
    CHECK(tiles_under(R"(<object x="8" y="8"><polyline points="0,0 16,0 16,32"/></object>)") ==
          "##../.#../.#..");

    throng.write("crate.tx", R"(<template><object name="crate" width="16" height="32"/></template>)");
    const Imported level = throng.level(
        "a.tmx",
        tmx(objects(R"(<object template="crate.tx" x="48" y="0"/><object x="1" y="1"><point/></object>)")));
    CHECK(level.tiles(4, 3) == "...#/...#/....");
    CHECK(level.json["terrain"]["obstacles"][0]["name"] == "crate");
    CHECK_THAT(level.ran.out, ContainsSubstring("1 object with no area"));
}

TEST_CASE("an isometric map lies along its own axes") {
    const auto tiles_of = [](const std::string& body) {
        const std::string map =
            R"(<map orientation="isometric" width="4" height="3" tilewidth="32" tileheight="16">)";
        return Importer().level("a.tmx", map + body + "</map>").tiles(4, 3);
    };
    CHECK(tiles_of(layer("walls")) == walls);
    CHECK(tiles_of(R"(<group offsetx="16" offsety="8">)" + layer("walls") + "</group>") == ".###/...#/...#");
    CHECK(tiles_of(objects(R"(<object x="16" y="0" width="32" height="16"/>
                              <object gid="1" x="16" y="48" width="32" height="64"/>)")) == ".##./..../#...");
}

TEST_CASE("a broken map is refused with the place and the cause") {
    const Importer throng;
    const auto refusal = [&](const std::string& body) { return throng.refusal("a.tmx", tmx(body)); };
    CHECK_THAT(refusal(layer("walls", "1,1,1")), ContainsSubstring(R"(layer "walls": its data has fewer)"));
    CHECK_THAT(refusal(layer("walls", "1,x")), ContainsSubstring(R"("x")"));
    CHECK_THAT(refusal(layer("walls", "eJxjZGBg", R"(encoding="base64" compression="zlib")")),
               ContainsSubstring("damaged"));
    CHECK_THAT(refusal(objects(R"(<object id="7"><polygon points="0,0 9,9 9,0 0,9"/></object>)")),
               ContainsSubstring("object 7: its outline crosses"));
    CHECK_THAT(refusal("\n<layer>"), ContainsSubstring("line 3"));
    CHECK_THAT(refusal(R"(<layer name="walls" width="60000" height="60000"><data/></layer>)"),
               ContainsSubstring("limit of 67,108,864 tiles"));
    CHECK_THAT(refusal(objects(fill(R"(<object name="$1" width="9" height="9"/>)", std::string(300, 'n')))),
               ContainsSubstring("255 bytes"));
    CHECK_THAT(throng.refusal("a.tmx", tmx("", R"(orientation="hexagonal")")),
               ContainsSubstring("hexagonal"));
    CHECK_THAT(throng.refusal("a.json", R"({"units": []})"), ContainsSubstring("not a Tiled map"));
    CHECK_THAT(throng.refusal("a.tmx", tmx(layer("walls")), "--scale 0.0001"),
               ContainsSubstring("larger --scale"));
    CHECK_THAT(throng.refusal("a.json", tmj(R"("data": [1,)")), ContainsSubstring("not valid JSON"));
    CHECK_THAT(throng.refusal("a.tmx", tmx(layer("walls")), "--radius 1"), ContainsSubstring("--radius"));
}

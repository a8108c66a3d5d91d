// OBJ and glTF, as programs write them.
#include <cstring>

#include "import/importer.hpp"

using namespace test;

namespace {

using Json = nlohmann::json;

const std::string square = "v 0 0 0\nv 0 0 8\nv 4 0 8\nv 4 0 0\n";

// The same corners as floats, and then two triangles as 16-bit numbers.
std::string buffer() {
    const std::array<float, 12> corners{0, 0, 0, 0, 0, 8, 4, 0, 8, 4, 0, 0};
    const std::array<uint16_t, 6> triangles{0, 1, 2, 0, 2, 3};
    std::string bytes(60, '\0');
    std::memcpy(bytes.data(), corners.data(), 48);
    std::memcpy(&bytes[48], triangles.data(), 12);
    return bytes;
}

// `changes` is a JSON merge patch.
std::string gltf(const std::string& changes = "{}") {
    Json file = Json::parse(R"({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}]})");
    const std::string digits =
        "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAABBAACAQAAAAAAAAABBAACAQAAAAAAAAAAAAAABAAIAAAACAAMA";
    file["buffers"] = {{{"byteLength", 60}, {"uri", "data:application/octet-stream;base64," + digits}}};
    file.merge_patch(Json::parse(changes));
    return file.dump();
}

std::string glb() {
    const auto word = [](size_t number) {
        return std::string{static_cast<char>(number % 256), static_cast<char>(number / 256), 0, 0};
    };
    std::string json = gltf(R"({"buffers": [{"byteLength": 60}]})");
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::string chunks = word(json.size()) + "JSON" + json + word(60) + "BIN" + '\0' + buffer();
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

}  // namespace

TEST_CASE("OBJ gives the same level however it is spelt") {
    const Importer throng;
    const Json plain = throng.level("a.obj", square + "f 1 2 3 4\n").json;
    for (const std::string& text : {
             square + "f -4 -3 -2 -1",
             square + "vt 0 0\nvn 0 1 0\nf 1/1/1 2/1/1 3/1/1 4/1/1\n",
             square + "vn 0 1 0\nf 1//1 2//1 3//1 4//1 # the floor\nl 1 2\n",
             "mtllib missing file.mtl\no Caf\xe9\ng a b\nusemtl stone\ns off\n" + square + "f 1 2 \\\n 3 4\n",
             "\xef\xbb\xbf" + square + "f 1 2 3 4\n",
             std::string("v 0 0 0\r\nv 0 0 8\r\n\r\nv\t4\t0\t8\r\n  v  4 0 0 \r\nf 1 2 3 4 \r\n"),
             std::string("v -0.0 0 0 1 0 0\rv 0 0 +8 1 0 0\rv 0.4e1 0 8. 1 0 0\rv 4 0 0 1 0 0\rf 1 2 3 4\r"),
         }) {
        CAPTURE(text);
        CHECK(throng.level("A Level.OBJ", text).json == plain);
    }
}

TEST_CASE("a face that is not convex keeps its hollow") {
    const Imported level =
        Importer().level("l.obj", "v 9 0 0\nv 0 0 0\nv 0 0 9\nv 3 0 9\nv 3 0 3\nv 9 0 3\nf 1 2 3 4 5 6\n");
    CHECK(level.floors_at(1.5, 8) == Heights{0});
    CHECK(level.floors_at(8, 1.5) == Heights{0});
    CHECK(level.floors_at(4.5, 4).empty());
}

TEST_CASE("a broken OBJ file is refused at its line") {
    const Importer throng;
    for (const std::string line :
         {"f 1 2 5", "f 1 2", "f 0 1 2", "f 1 2 x", "v 1,5 0 0", "v 1 2", "v nan 0 0"})
        CHECK_THAT(throng.refusal("a.obj", square + line), ContainsSubstring("a.obj: line 5"));
    CHECK_THAT(throng.refusal("a.obj", ""), ContainsSubstring("empty"));
    CHECK_THAT(throng.refusal("a.obj", square), ContainsSubstring("no faces"));
    CHECK_THAT(throng.refusal("a.obj", glb()), ContainsSubstring("not text"));
}

TEST_CASE("glTF gives the same level wherever its buffer lies, and needs no pictures") {
    const Importer throng;
    const Json plain = throng.level("a.obj", square + "f 1 2 3\nf 1 3 4\n").json;
    throng.write("my level.bin", buffer());
    CHECK(throng.level("a.glb", glb()).json == plain);
    CHECK(throng.level("a.gltf", "// The yard\n" + gltf()).json == plain);
    for (const std::string changes : {
             "{}",
             R"({"buffers": [{"byteLength": 60, "uri": "my%20level.bin"}]})",
             R"({"images": [{"uri": "missing.png"}], "extensionsRequired": ["KHR_texture_basisu"]})",
             R"({"scene": null, "scenes": null})",
             R"({"nodes": [{"mesh": 0.0}], "materials": [{"name": 3}, 4], "bufferViews": [
                 {"buffer": 0, "byteLength": 4.8e1}, {"buffer": 0.0, "byteOffset": 48.0, "byteLength": 12}]})",
             R"({"scene": 1, "scenes": [{"nodes": [1]}, {"nodes": [0]}],
                 "nodes": [{"mesh": 0}, {"mesh": 0, "translation": [0, 9, 0]}]})",
             R"({"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 6},
                                            {"attributes": {"POSITION": 0}, "mode": 1}]}]})",
         }) {
        CAPTURE(changes);
        CHECK(throng.level("a.gltf", gltf(changes)).json == plain);
    }
}

TEST_CASE("a glTF mesh lies wherever its nodes put it") {
    // A quarter turn about y takes x to -z, and z to x.
    const Imported level = Importer().level("a.gltf", gltf(R"({"scenes": [{"nodes": [0, 2, 3]}], "nodes": [
        {"translation": [20, 3, 0], "rotation": [0, 0.7071068, 0, 0.7071068], "children": [1]},
        {"mesh": 0, "translation": [1, 0, 0], "scale": [2, 1, 1]},
        {"mesh": 0, "scale": [-1, 1, 1]},
        {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 6, 20, 1]}]})"));
    CHECK(level.floors_at(27, -8) == Heights{3});
    CHECK(level.floors_at(27, -0.8).empty());
    CHECK(level.floors_at(-2, 3) == Heights{0});
    CHECK(level.floors_at(2, 23) == Heights{6});
    CHECK(level.floors_at(2, 3).empty());
}

TEST_CASE("each instance of a glTF mesh is there") {
    const Imported level = Importer().level("a.gltf", gltf(R"({"nodes": [{"mesh": 0, "extensions":
        {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}]})"));
    CHECK_THAT(level.ran.out, ContainsSubstring("8 triangles, 8 by 0 by 16 units"));
}

TEST_CASE("a broken glTF file is refused with the cause") {
    const Importer throng;
    const auto refusal = [&](const std::string& changes) { return throng.refusal("a.gltf", gltf(changes)); };
    CHECK_THAT(refusal(R"({"buffers": [{"byteLength": 60, "uri": "gone.bin"}]})"),
               ContainsSubstring("gone.bin"));
    CHECK_THAT(refusal(R"({"extensionsRequired": ["KHR_draco_mesh_compression"]})"),
               ContainsSubstring("without compression"));
    CHECK_THAT(refusal(R"({"nodes": [{"mesh": 3}]})"), ContainsSubstring("mesh 3"));
    CHECK_THAT(refusal(R"({"nodes": [{"mesh": "0"}]})"),
               ContainsSubstring(R"(nodes[0].mesh is "0"; expected a whole)"));
    CHECK_THAT(refusal(R"({"nodes": [{"mesh": 0, "translation": [1, null, 0]}]})"),
               ContainsSubstring("nodes[0].translation[1] is null; expected a number"));
    CHECK_THAT(refusal(R"({"buffers": [{"byteLength": 0}]})"),
               ContainsSubstring("buffers[0].byteLength is 0"));
    CHECK_THAT(refusal(R"({"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 7}]}]})"),
               ContainsSubstring("mode is 7"));
    CHECK_THAT(refusal(R"({"nodes": [{"children": [0]}]})"), ContainsSubstring("twice"));
    CHECK_THAT(
        refusal(R"({"bufferViews": [{"buffer": 0, "byteLength": 9}, {"buffer": 0, "byteLength": 9}]})"),
        ContainsSubstring("too short"));
    CHECK_THAT(throng.refusal("a.gltf", gltf().substr(0, 99)), ContainsSubstring("not valid JSON"));
    CHECK_THAT(throng.refusal("a.glb", glb().substr(0, 200)), ContainsSubstring("cut short"));
    std::string lacks_end = glb().substr(0, glb().size() - 8);
    lacks_end[8] = static_cast<char>(lacks_end.size() % 256);
    lacks_end[9] = static_cast<char>(lacks_end.size() / 256);
    CHECK_THAT(throng.refusal("a.glb", lacks_end), ContainsSubstring("cut short"));
}

#include "fuzz/import/seeds.hpp"

#include <array>

namespace fuzz {
namespace {

constexpr std::string_view obj = R"(# A yard, a ramp to a hollow deck, and a wall.
mtllib a.mtl
v 0 0 0
v 0 0 8
v 8 0 8
v 8 0 0
vt 0 0
vn 0 1 0
f 1/1/1 2/1/1 3//1 4/1
v 8 2 4
v 8 2 8
v 5 2 8
v 5 2 6.5
v 3 2 6.5
v 3 2 4
f -1 -2 -3 -4 \
  -5 -6
v 3 0 1
v 6 0 1
f 11 10 5 12
v 1 3 1e0
f 1 13 2
)";

// Four corners as floats, and then two triangles as 16-bit numbers.
std::string buffer() {
    const std::array<float, 12> corners{0, 0, 0, 0, 0, 8, 4, 0, 8, 4, 0, 0};
    const std::array<uint16_t, 6> triangles{0, 1, 2, 0, 2, 3};
    return std::string(reinterpret_cast<const char*>(corners.data()), sizeof corners)
        .append(reinterpret_cast<const char*>(triangles.data()), sizeof triangles);
}

std::string gltf(const std::string& uri) {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 2]}], "extensionsRequired": [],
"nodes": [{"mesh": 0, "children": [1], "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]},
  {"mesh": 1, "translation": [2, 1, 0], "rotation": [0, 1, 0, 1], "scale": [-1, 1, 0.5]},
  {"mesh": 0, "scale": [0.5, 1, 0.5], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "mode": 4}]},
  {"primitives": [{"attributes": {"POSITION": 2}, "mode": 5}, {"attributes": {"POSITION": 3}, "mode": 6}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
  {"bufferView": 1, "byteOffset": 0, "componentType": 5123, "count": 6, "type": "SCALAR"},
  {"componentType": 5126, "count": 4, "type": "VEC3", "sparse": {"count": 3,
    "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 0, "byteOffset": 12}}},
  {"bufferView": 0, "componentType": 5120, "normalized": true, "count": 4, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 48, "byteStride": 12}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}],
"buffers": [{)" +
           uri + R"("byteLength": 60}]})";
}

std::string tmx(const std::string& kind, const std::string& layers) {
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<map )" + kind +
           R"( width="4" height="3" tilewidth="16" tileheight="8">
<tileset firstgid="1" source="a.tsx"/>)" +
           layers + "</map>";
}

constexpr std::string_view tileset = R"(a.tsx
<tileset objectalignment="center"><tile id="1"><properties><property name="hard" value="true"/></properties></tile></tileset>)";

constexpr std::string_view object_template = R"(a.tx
<template><tileset firstgid="1" source="a.tsx"/><object gid="2" width="8" height="8"/></template>)";

constexpr std::string_view objects = R"(<group name="g" offsetx="4" offsety="-2.5"><objectgroup name="walls">
<object id="1" name="door" x="16" y="0" width="16" height="4" rotation="30"/>
<object id="2" x="0" y="8" width="8" height="8"><ellipse/></object><object x="9" y="8" width="8" height="4"><ellipse/></object>
<object id="3" x="32" y="8"><polygon points="0,0 16,0 8,4 16,8 0,8"/></object>
<object id="4" x="0" y="20"><polyline points="0,0 16,0 20,4"/></object>
<object id="5" x="50" y="20" template="a.tx"><properties><property name="hard">1</property></properties></object>
<object id="6" x="1" y="1"><point/></object></objectgroup></group>)";

constexpr std::string_view tmj =
    R"({"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "infinite": false,
"tilesets": [{"firstgid": 1, "source": "a.tsj"}, {"firstgid": 9, "tileproperties": {"0": {"hard": true}}}],
"layers": [{"type": "tilelayer", "name": "Walls", "x": 0, "y": 0, "width": 4, "height": 3, "data": [1, 1, 9, 0, 0, 0, 2, 0, 0, 0, 2, 0]},
  {"type": "group", "name": "collision", "offsetx": 8, "layers": [{"type": "imagelayer"}, {"type": "objectgroup", "objects": [
    {"id": 1, "name": "door", "x": 0, "y": 16, "width": 8, "height": 8, "ellipse": true, "rotation": 0},
    {"id": 2, "x": 4, "y": 40, "template": "a.tj", "properties": [{"name": "hard", "value": 1}]},
    {"id": 3, "gid": 2, "x": 40, "y": 16}, {"id": 4, "x": 9, "y": 9, "polyline": [{"x": 0, "y": 0}, {"x": 9, "y": 3}]}]}]}]})";

void add_models(Texts& inputs) {
    for (const std::string options :
         {"", " --navmesh", " --radius=0 --height=1 --step=0.1 --slope=80 --cell=0.25",
          " --z-up --flip --scale=2"})
        inputs.push_back(("a.obj" + options + "\n").append(obj));
    const std::string digits =
        "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAABBAACAQAAAAAAAAABBAACAQAAAAAAAAAAAAAABAAIAAAACAAMA";
    inputs.push_back("a.gltf --cell=0.4\n" +
                     gltf(R"("uri": "data:application/octet-stream;base64,)" + digits + R"(", )"));
    inputs.push_back(
        joined({"a.gltf --navmesh\n" + gltf(R"("uri": "a%20b.bin", )"), "a b.bin\n" + buffer()}));
    inputs.push_back(joined({"a.glb --navmesh\n" + gltf(""), "BIN\n" + buffer()}));
}

void add_maps(Texts& inputs) {
    const auto add = [&](const std::string& options, const std::string& map) {
        inputs.push_back(
            joined({"a.tmx" + options + "\n" + map, std::string(tileset), std::string(object_template)}));
    };
    const auto layer = [](const std::string& data) {
        return R"(<layer name="walls" width="4" height="3"><data )" + data + "</data></layer>";
    };
    const std::string flat = R"(orientation="orthogonal")";
    const std::string numbers = "1,1,1,0,\n0,0,2147483650,0,\n0,0,2,0";
    for (const std::string data : {R"(>AQAAAAEAAAABAAAAAAAAAAAAAAAAAAAAAgAAgAAAAAAAAAAAAAAAAAIAAAAAAAAA)",
                                   R"(compression="zlib">eJxjZGBgYIRiZMDEwNCAxgcDAAt0AIg=)",
                                   R"(compression="gzip">H4sIAAAAAAACA2NkYGBghGJkwMTA0IDGBwMAvaP44zAAAAA=)",
                                   R"(compression="zstd">KLUv/SAw3QAAiAEAAAACAACAAAIAAAAAAAAAAwDAUMDDhCMC)"})
        add("", tmx(flat, layer(R"(encoding="base64" )" + data)));
    add(" --property=hard", tmx(flat, layer(R"(encoding="csv">)" + numbers).append(objects)));
    add(" --layer=g --scale=2", tmx(R"(orientation="isometric")", std::string(objects)));
    add("", tmx(flat + R"( infinite="1")",
                layer(R"(><chunk x="-2" y="16" width="2" height="1"><tile gid="1"/><tile/></chunk>)")
                    .append(objects)));
    for (const std::string options : {"", " --property=hard"}) {
        inputs.push_back(joined(
            {("a.tmj" + options + "\n").append(tmj),
             "a.tsj\n"
             R"({"objectalignment": "topleft", "tiles": [{"id": 1, "properties": [{"name": "hard", "value": true}]}]})",
             "a.tj\n"
             R"({"object": {"polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 0, "y": 7}]}})"}));
    }
}

}  // namespace

Texts import_seeds() {
    Texts inputs;
    add_models(inputs);
    add_maps(inputs);
    return inputs;
}

}  // namespace fuzz

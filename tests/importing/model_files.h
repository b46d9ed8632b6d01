// Writes one small model in each format: two quads side by side, of which the right has its U mirrored.
// The left one's material "oak" has a colour and a normal map, and the right one's, "red", is plain.
#pragma once

#include "tests/mesh/gltf_builder.h"

#include <fmt/format.h>

namespace nacre::test {

struct QuadImages {
    std::string color; ///< The bytes of PNG files.
    std::string normal;
};

inline std::string base64(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

inline Path writeQuadsAsGltf(const Scratch& scratch, const QuadImages& images, bool isBinary) {
    using Json = GltfBuilder::Json;
    GltfBuilder gltf;
    Json& primitives = gltf.json["meshes"][0]["primitives"] = Json::array();
    for (const float x : {-1.0F, 1.0F}) {
        const std::vector<std::uint8_t> order =
            x < 0 ? std::vector<std::uint8_t>{0, 1, 2, 0, 2, 3} : std::vector<std::uint8_t>{2, 1, 0, 3, 2, 0};
        Json primitive{{"material", x < 0 ? 0 : 1}, {"indices", gltf.addAccessor("SCALAR", gltf.unsignedByte, order)}};
        primitive["attributes"] = {{"POSITION", gltf.addFloats("VEC3", {x, 0, 0, 0, 0, 0, 0, 1, 0, x, 1, 0})},
                                   {"TEXCOORD_0", gltf.addFloats("VEC2", {0, 1, 1, 1, 1, 0, 0, 0})}};
        primitives.push_back(primitive);
    }
    for (const std::string& image : {images.color, images.normal}) {
        gltf.json["images"].push_back(
            isBinary ? Json{{"bufferView", gltf.addView(bytesOf(image))}, {"mimeType", "image/png"}}
                     : Json{{"uri", "data:image/png;base64," + base64(image)}});
    }
    gltf.json.update(Json::parse(R"({"textures": [{"source": 0}, {"source": 1}], "materials": [
        {"name": "oak", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "normalTexture": {"index": 1}},
        {"name": "red", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}]})"));
    return isBinary ? gltf.writeGlb(scratch) : gltf.writeGltf(scratch);
}

inline Path writeQuadsAsObj(const Scratch& scratch, const QuadImages& images) {
    scratch.write("贴 图/橡 木.png", images.color);
    scratch.write("贴 图/dents.png", images.normal);
    scratch.write("两 块.mtl", "newmtl oak\nmap_Kd 贴 图/橡 木.png\nnorm 贴 图/dents.png\nnewmtl red\nKd 1 0 0\n");
    return scratch.write("两 块.obj", "mtllib 两 块.mtl\nv -1 0 0\nv 0 0 0\nv 1 0 0\nv -1 1 0\nv 0 1 0\nv 1 1 0\n"
                                      "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                                      "usemtl oak\nf 1/1 2/2 5/3 4/4\nusemtl red\nf 2/2 3/1 6/4 5/3\n");
}

/// In centimetres, with Z up, as 3ds Max writes it.
inline constexpr const char* quadsAsFbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",2
    P: "UpAxisSign", "int", "Integer", "",1
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "UnitScaleFactor", "double", "Number", "",1
  }
}
Objects: {
  Geometry: 1, "Geometry::quads", "Mesh" {
    Vertices: *18 {
      a: -100,0,0,0,0,0,100,0,0,-100,0,100,0,0,100,100,0,100
    }
    PolygonVertexIndex: *8 {
      a: 0,1,4,-4,1,2,5,-5
    }
    LayerElementUV: 0 {
      MappingInformationType: "ByPolygonVertex"
      ReferenceInformationType: "Direct"
      UV: *16 {
        a: 0,0,1,0,1,1,0,1,1,0,0,0,0,1,1,1
      }
    }
    LayerElementMaterial: 0 {
      MappingInformationType: "ByPolygon"
      ReferenceInformationType: "IndexToDirect"
      Materials: *2 {
        a: 0,1
      }
    }
    Layer: 0 {
      LayerElement: {
        Type: "LayerElementUV"
        TypedIndex: 0
      }
      LayerElement: {
        Type: "LayerElementMaterial"
        TypedIndex: 0
      }
    }
  }
  Model: 2, "Model::quads", "Mesh" {
    Version: 232
  }
  Material: 3, "Material::oak", "" {
    ShadingModel: "phong"
  }
  Material: 4, "Material::red", "" {
    ShadingModel: "phong"
    Properties70: {
      P: "DiffuseColor", "Color", "", "A",1,0,0
      P: "3dsMax|main|metalness", "Float", "", "A",0.25
      P: "3dsMax|main|roughness", "Float", "", "A",0.875
      P: "3dsMax|main|useGlossiness", "Integer", "", "A",1
    }
  }
  Texture: 5, "Texture::color", "" {
    Properties70: {
      %3
    }
    RelativeFilename: "..\art\oak.png"
  }
  Video: 6, "Video::color", "Clip" {
    RelativeFilename: "..\art\oak.png"
    Content: "%1"
  }
  Texture: 7, "Texture::normal", "" {
    RelativeFilename: "dents.png"
  }
  Video: 8, "Video::normal", "Clip" {
    RelativeFilename: "dents.png"
    Content: "%2"
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
  C: "OO",3,2
  C: "OO",4,2
  C: "OP",5,3,"DiffuseColor"
  C: "OO",6,5
  C: "OP",7,3,"NormalMap"
  C: "OO",8,7
}
)";

/// `textureProperties` are those of the colour.
inline Path writeQuadsAsFbx(const Scratch& scratch, const QuadImages& images,
                            const std::string& textureProperties = {}) {
    return scratch.write(
        "两 块.fbx", QString(quadsAsFbx)
                         .arg(base64(images.color).c_str(), base64(images.normal).c_str(), textureProperties.c_str())
                         .toStdString());
}

/// In `version` 1.4.1 the colour is embedded, and in 1.5.0 the normal map is. The other image is a file.
inline Path writeQuadsAsDae(const Scratch& scratch, const QuadImages& images, std::string_view version) {
    constexpr const char* text = R"(<?xml version="1.0" encoding="utf-8"?>
<COLLADA version="{}">
<library_images>
  <image id="color">{}</image>
  <image id="normal">{}</image>
</library_images>
<library_effects>
  <effect id="oakEffect"><profile_COMMON>{}<technique sid="common">
    <phong><diffuse><texture texture="color" texcoord="uv"/></diffuse></phong>
    <extra><technique profile="FCOLLADA"><bump><texture texture="normal" texcoord="uv"/></bump></technique></extra>
  </technique></profile_COMMON></effect>
  <effect id="redEffect"><profile_COMMON><technique sid="common">
    <phong><diffuse><color>1 0 0 1</color></diffuse></phong>
  </technique></profile_COMMON></effect>
</library_effects>
<library_materials>
  <material id="oak" name="oak"><instance_effect url="#oakEffect"/></material>
  <material id="red" name="red"><instance_effect url="#redEffect"/></material>
</library_materials>
<library_geometries><geometry id="quads"><mesh>
  <source id="places"><float_array id="xyz" count="18">-1 0 0 0 0 0 1 0 0 -1 1 0 0 1 0 1 1 0</float_array>
    <technique_common><accessor source="#xyz" count="6" stride="3">
      <param name="X"/><param name="Y"/><param name="Z"/></accessor></technique_common></source>
  <source id="uvs"><float_array id="st" count="8">0 0 1 0 1 1 0 1</float_array>
    <technique_common><accessor source="#st" count="4" stride="2">
      <param name="S"/><param name="T"/></accessor></technique_common></source>
  <vertices id="points"><input semantic="POSITION" source="#places"/></vertices>
  <triangles material="left" count="2"><input semantic="VERTEX" source="#points" offset="0"/>
    <input semantic="TEXCOORD" source="#uvs" offset="1"/><p>0 0 1 1 4 2 0 0 4 2 3 3</p></triangles>
  <triangles material="right" count="2"><input semantic="VERTEX" source="#points" offset="0"/>
    <input semantic="TEXCOORD" source="#uvs" offset="1"/><p>1 1 2 0 5 3 1 1 5 3 4 2</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="scene"><node id="node"><instance_geometry url="#quads">
  <bind_material><technique_common>
    <instance_material symbol="left" target="#oak"/><instance_material symbol="right" target="#red"/>
  </technique_common></bind_material>
</instance_geometry></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
)";
    const auto hex = [](const std::string& bytes) {
        return QByteArray::fromStdString(bytes).toHex().toStdString();
    };
    const bool isOld = version == "1.4.1";
    scratch.write("贴 图/a.png", isOld ? images.normal : images.color);
    const std::string color = isOld ? "<data>" + hex(images.color) + "</data>"
                                    : "<init_from> <ref>%E8%B4%B4%20%E5%9B%BE/a.png</ref> </init_from>";
    const std::string normal = isOld ? "<init_from>贴%20图/a.png</init_from>"
                                     : "<init_from><hex format=\"PNG\">" + hex(images.normal) + "</hex></init_from>";
    const char* sampler =
        isOld ? "" : R"(<newparam sid="color"><sampler2D><instance_image url="#color"/></sampler2D></newparam>)";
    return scratch.write("两 块.dae", fmt::format(text, version, color, normal, sampler));
}

} // namespace nacre::test

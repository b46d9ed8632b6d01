// An FBX file: one triangle, moved 5 along X, whose material "pine" embeds the bytes "abc" as its image.
#pragma once

namespace nacre::test {

constexpr const char* fbxCrate = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
Objects: {
  Geometry: 1, "Geometry::crate", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,2,0,0,0,2,0
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
    LayerElementMaterial: 0 {
      MappingInformationType: "AllSame"
      ReferenceInformationType: "IndexToDirect"
      Materials: *1 {
        a: 0
      }
    }
    Layer: 0 {
      LayerElement: {
        Type: "LayerElementMaterial"
        TypedIndex: 0
      }
    }
  }
  Model: 2, "Model::crate", "Mesh" {
    Properties70: {
      P: "Lcl Translation", "Lcl Translation", "", "A",5,0,0
    }
  }
  Material: 3, "Material::pine", "" {
    ShadingModel: "phong"
  }
  Texture: 4, "Texture::pine", "" {
    RelativeFilename: "pine.png"
  }
  Video: 5, "Video::pine", "Clip" {
    RelativeFilename: "pine.png"
    Content: "YWJj"
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
  C: "OO",3,2
  C: "OP",4,3,"DiffuseColor"
  C: "OO",5,4
}
)";

} // namespace nacre::test

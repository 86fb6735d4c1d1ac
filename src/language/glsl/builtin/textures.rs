//! The built-in functions that read textures.

use super::Pattern::{self, Exact, Offset, Sampler, Texel};
use super::patterns::*;
use super::{Base, ES100, ES300, Extension, Needs, Scalar, Texture};

const SAMPLER_2D: Pattern = of_floats(Texture::Flat);
const SAMPLER_CUBE: Pattern = of_floats(Texture::Cube);
const FLAT_SHADOW: Pattern = of_floats(Texture::FlatShadow);
const CUBE_SHADOW: Pattern = of_floats(Texture::CubeShadow);
const LAYERS_SHADOW: Pattern = of_floats(Texture::LayersShadow);
const FLAT: Pattern = Sampler(Texture::Flat);
const VOLUME: Pattern = Sampler(Texture::Volume);
const CUBE: Pattern = Sampler(Texture::Cube);
const LAYERS: Pattern = Sampler(Texture::Layers);
const OFFSET2: Pattern = Offset(2);
const OFFSET3: Pattern = Offset(3);

const BIAS: Needs = ES300.fragment();
const BIAS_100: Needs = ES100.fragment();
const LOD_100: Needs = ES100.vertex();
const GRAD_EXT: Needs = ES100.with(Extension::TextureLod);
const LOD_EXT: Needs = GRAD_EXT.fragment();

const fn of_floats(texture: Texture) -> Pattern {
    Exact(Base::Sampler(Scalar::Float, texture))
}

super::table! { TEXTURES:
    texture2D "The colour of a texture at (u, v). A last float biases the mipmap level." {
        ES100 => VEC4(SAMPLER_2D, VEC2); BIAS_100 => VEC4(SAMPLER_2D, VEC2, FLOAT);
    }
    texture2DLod "`texture2D` at a given mipmap level." { LOD_100 => VEC4(SAMPLER_2D, VEC2, FLOAT); }
    texture2DLodEXT "`texture2D` at a given mipmap level." { LOD_EXT => VEC4(SAMPLER_2D, VEC2, FLOAT); }
    texture2DGradEXT "`texture2D` with given derivatives." { GRAD_EXT => VEC4(SAMPLER_2D, VEC2, VEC2, VEC2); }
    texture2DProj "`texture2D` after dividing by the last coordinate. A last float biases the mipmap level." {
        ES100 => VEC4(SAMPLER_2D, VEC3); ES100 => VEC4(SAMPLER_2D, VEC4);
        BIAS_100 => VEC4(SAMPLER_2D, VEC3, FLOAT); BIAS_100 => VEC4(SAMPLER_2D, VEC4, FLOAT);
    }
    texture2DProjLod "`texture2DProj` at a given mipmap level." {
        LOD_100 => VEC4(SAMPLER_2D, VEC3, FLOAT); LOD_100 => VEC4(SAMPLER_2D, VEC4, FLOAT);
    }
    texture2DProjLodEXT "`texture2DProj` at a given mipmap level." {
        LOD_EXT => VEC4(SAMPLER_2D, VEC3, FLOAT); LOD_EXT => VEC4(SAMPLER_2D, VEC4, FLOAT);
    }
    texture2DProjGradEXT "`texture2DProj` with given derivatives." {
        GRAD_EXT => VEC4(SAMPLER_2D, VEC3, VEC2, VEC2); GRAD_EXT => VEC4(SAMPLER_2D, VEC4, VEC2, VEC2);
    }
    textureCube "The colour of a cube map in a direction. A last float biases the mipmap level." {
        ES100 => VEC4(SAMPLER_CUBE, VEC3); BIAS_100 => VEC4(SAMPLER_CUBE, VEC3, FLOAT);
    }
    textureCubeLod "`textureCube` at a given mipmap level." { LOD_100 => VEC4(SAMPLER_CUBE, VEC3, FLOAT); }
    textureCubeLodEXT "`textureCube` at a given mipmap level." { LOD_EXT => VEC4(SAMPLER_CUBE, VEC3, FLOAT); }
    textureCubeGradEXT "`textureCube` with given derivatives." { GRAD_EXT => VEC4(SAMPLER_CUBE, VEC3, VEC3, VEC3); }
    texture "The colour of any texture. A last float biases the mipmap level." {
        ES300 => Texel(FLAT, VEC2); ES300 => Texel(VOLUME, VEC3); ES300 => Texel(CUBE, VEC3);
        ES300 => Texel(LAYERS, VEC3); ES300 => FLOAT(FLAT_SHADOW, VEC3); ES300 => FLOAT(CUBE_SHADOW, VEC4);
        ES300 => FLOAT(LAYERS_SHADOW, VEC4); BIAS => Texel(FLAT, VEC2, FLOAT);
        BIAS => Texel(VOLUME, VEC3, FLOAT); BIAS => Texel(CUBE, VEC3, FLOAT);
        BIAS => Texel(LAYERS, VEC3, FLOAT); BIAS => FLOAT(FLAT_SHADOW, VEC3, FLOAT);
        BIAS => FLOAT(CUBE_SHADOW, VEC4, FLOAT);
    }
    textureProj "`texture` after dividing by the last coordinate." {
        ES300 => Texel(FLAT, VEC3); ES300 => Texel(FLAT, VEC4); ES300 => Texel(VOLUME, VEC4);
        ES300 => FLOAT(FLAT_SHADOW, VEC4); BIAS => Texel(FLAT, VEC3, FLOAT);
        BIAS => Texel(FLAT, VEC4, FLOAT); BIAS => Texel(VOLUME, VEC4, FLOAT);
        BIAS => FLOAT(FLAT_SHADOW, VEC4, FLOAT);
    }
    textureLod "`texture` at a given mipmap level." {
        ES300 => Texel(FLAT, VEC2, FLOAT); ES300 => Texel(VOLUME, VEC3, FLOAT);
        ES300 => Texel(CUBE, VEC3, FLOAT); ES300 => Texel(LAYERS, VEC3, FLOAT);
        ES300 => FLOAT(FLAT_SHADOW, VEC3, FLOAT);
    }
    textureGrad "`texture` with given derivatives." {
        ES300 => Texel(FLAT, VEC2, VEC2, VEC2); ES300 => Texel(VOLUME, VEC3, VEC3, VEC3);
        ES300 => Texel(CUBE, VEC3, VEC3, VEC3); ES300 => Texel(LAYERS, VEC3, VEC2, VEC2);
        ES300 => FLOAT(FLAT_SHADOW, VEC3, VEC2, VEC2); ES300 => FLOAT(CUBE_SHADOW, VEC4, VEC3, VEC3);
        ES300 => FLOAT(LAYERS_SHADOW, VEC4, VEC2, VEC2);
    }
    textureOffset "`texture`, moved by a constant number of texels." {
        ES300 => Texel(FLAT, VEC2, OFFSET2); ES300 => Texel(VOLUME, VEC3, OFFSET3);
        ES300 => Texel(LAYERS, VEC3, OFFSET2); ES300 => FLOAT(FLAT_SHADOW, VEC3, OFFSET2);
        BIAS => Texel(FLAT, VEC2, OFFSET2, FLOAT); BIAS => Texel(VOLUME, VEC3, OFFSET3, FLOAT);
        BIAS => Texel(LAYERS, VEC3, OFFSET2, FLOAT); BIAS => FLOAT(FLAT_SHADOW, VEC3, OFFSET2, FLOAT);
    }
    textureProjOffset "`textureProj` with an offset." {
        ES300 => Texel(FLAT, VEC3, OFFSET2); ES300 => Texel(FLAT, VEC4, OFFSET2);
        ES300 => Texel(VOLUME, VEC4, OFFSET3); ES300 => FLOAT(FLAT_SHADOW, VEC4, OFFSET2);
        BIAS => Texel(FLAT, VEC3, OFFSET2, FLOAT); BIAS => Texel(FLAT, VEC4, OFFSET2, FLOAT);
        BIAS => Texel(VOLUME, VEC4, OFFSET3, FLOAT); BIAS => FLOAT(FLAT_SHADOW, VEC4, OFFSET2, FLOAT);
    }
    textureLodOffset "`textureLod` with an offset." {
        ES300 => Texel(FLAT, VEC2, FLOAT, OFFSET2); ES300 => Texel(VOLUME, VEC3, FLOAT, OFFSET3);
        ES300 => Texel(LAYERS, VEC3, FLOAT, OFFSET2); ES300 => FLOAT(FLAT_SHADOW, VEC3, FLOAT, OFFSET2);
    }
    textureGradOffset "`textureGrad` with an offset." {
        ES300 => Texel(FLAT, VEC2, VEC2, VEC2, OFFSET2); ES300 => Texel(VOLUME, VEC3, VEC3, VEC3, OFFSET3);
        ES300 => Texel(LAYERS, VEC3, VEC2, VEC2, OFFSET2);
        ES300 => FLOAT(FLAT_SHADOW, VEC3, VEC2, VEC2, OFFSET2);
        ES300 => FLOAT(LAYERS_SHADOW, VEC4, VEC2, VEC2, OFFSET2);
    }
    textureProjLod "`textureProj` at a given mipmap level." {
        ES300 => Texel(FLAT, VEC3, FLOAT); ES300 => Texel(FLAT, VEC4, FLOAT);
        ES300 => Texel(VOLUME, VEC4, FLOAT); ES300 => FLOAT(FLAT_SHADOW, VEC4, FLOAT);
    }
    textureProjLodOffset "`textureProjLod` with an offset." {
        ES300 => Texel(FLAT, VEC3, FLOAT, OFFSET2); ES300 => Texel(FLAT, VEC4, FLOAT, OFFSET2);
        ES300 => Texel(VOLUME, VEC4, FLOAT, OFFSET3); ES300 => FLOAT(FLAT_SHADOW, VEC4, FLOAT, OFFSET2);
    }
    textureProjGrad "`textureProj` with given derivatives." {
        ES300 => Texel(FLAT, VEC3, VEC2, VEC2); ES300 => Texel(FLAT, VEC4, VEC2, VEC2);
        ES300 => Texel(VOLUME, VEC4, VEC3, VEC3); ES300 => FLOAT(FLAT_SHADOW, VEC4, VEC2, VEC2);
    }
    textureProjGradOffset "`textureProjGrad` with an offset." {
        ES300 => Texel(FLAT, VEC3, VEC2, VEC2, OFFSET2); ES300 => Texel(FLAT, VEC4, VEC2, VEC2, OFFSET2);
        ES300 => Texel(VOLUME, VEC4, VEC3, VEC3, OFFSET3);
        ES300 => FLOAT(FLAT_SHADOW, VEC4, VEC2, VEC2, OFFSET2);
    }
    texelFetch "One texel by its integer position and level, unfiltered." {
        ES300 => Texel(FLAT, IVEC2, INT); ES300 => Texel(VOLUME, IVEC3, INT);
        ES300 => Texel(LAYERS, IVEC3, INT);
    }
    texelFetchOffset "`texelFetch` with an offset." {
        ES300 => Texel(FLAT, IVEC2, INT, OFFSET2); ES300 => Texel(VOLUME, IVEC3, INT, OFFSET3);
        ES300 => Texel(LAYERS, IVEC3, INT, OFFSET2);
    }
    textureSize "The size in texels of a mipmap level." {
        ES300 => IVEC2(FLAT, INT); ES300 => IVEC3(VOLUME, INT); ES300 => IVEC2(CUBE, INT);
        ES300 => IVEC3(LAYERS, INT); ES300 => IVEC2(FLAT_SHADOW, INT); ES300 => IVEC2(CUBE_SHADOW, INT);
        ES300 => IVEC3(LAYERS_SHADOW, INT);
    }
}

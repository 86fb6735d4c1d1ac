//! The built-in functions that read no texture.

use super::Pattern::{Column, Matrix, Row, Square, Transposed};
use super::patterns::*;
use super::{ALWAYS, ES100, ES300, Extension, Needs};

const INTERPOLATION: Needs = ES300.fragment().with(Extension::SampleInterpolation);
const DERIVATIVE: Needs = ALWAYS.fragment().with(Extension::Derivatives);

super::table! { FUNCTIONS:
    radians "Degrees to radians." { ALWAYS => F(F); }
    degrees "Radians to degrees." { ALWAYS => F(F); }
    sin "Sine of an angle in radians." { ALWAYS => F(F); }
    cos "Cosine of an angle in radians." { ALWAYS => F(F); }
    tan "Tangent of an angle in radians." { ALWAYS => F(F); }
    asin "The angle whose sine is x, for x in -1..1." { ALWAYS => F(F); }
    acos "The angle whose cosine is x, for x in -1..1." { ALWAYS => F(F); }
    atan "`atan(y, x)` is the angle of the point (x, y); `atan(t)` is the angle whose tangent is t." {
        ALWAYS => F(F); ALWAYS => F(F, F);
    }
    sinh "Hyperbolic sine." { ES300 => F(F); }
    cosh "Hyperbolic cosine." { ES300 => F(F); }
    tanh "Hyperbolic tangent: a soft limit to -1..1." { ES300 => F(F); }
    asinh "Inverse of `sinh`." { ES300 => F(F); }
    acosh "Inverse of `cosh`, for x of at least 1." { ES300 => F(F); }
    atanh "Inverse of `tanh`, for x inside -1..1." { ES300 => F(F); }
    pow "x to the power y. Undefined for a negative x." { ALWAYS => F(F, F); }
    exp "e to the power x." { ALWAYS => F(F); }
    log "Natural logarithm, for x above 0." { ALWAYS => F(F); }
    exp2 "2 to the power x." { ALWAYS => F(F); }
    log2 "Logarithm to base 2, for x above 0." { ALWAYS => F(F); }
    sqrt "Square root, for x of at least 0." { ALWAYS => F(F); }
    inversesqrt "1 / sqrt(x), for x above 0." { ALWAYS => F(F); }
    abs "x without its sign." {
        ALWAYS => F(F); ES300 => I(I);
    }
    sign "-1, 0 or 1, by the sign of x." {
        ALWAYS => F(F); ES300 => I(I);
    }
    floor "Rounds down." { ALWAYS => F(F); }
    ceil "Rounds up." { ALWAYS => F(F); }
    trunc "Rounds towards 0." { ES300 => F(F); }
    round "Rounds to the nearest whole number; a half may go either way." { ES300 => F(F); }
    roundEven "Rounds to the nearest whole number; a half goes to the even one." { ES300 => F(F); }
    fract "x - floor(x)." { ALWAYS => F(F); }
    mod "x - y * floor(x / y): the remainder, with the sign of y." {
        ALWAYS => F(F, F); ALWAYS => F(F, FLOAT);
    }
    modf "The fraction of x; the whole part goes to the second argument." { ES300 => F(F, F); }
    min "The smaller of the two." {
        ALWAYS => F(F, F); ALWAYS => F(F, FLOAT); ES300 => I(I, I); ES300 => I(I, INT); ES300 => U(U, U);
        ES300 => U(U, UINT);
    }
    max "The larger of the two." {
        ALWAYS => F(F, F); ALWAYS => F(F, FLOAT); ES300 => I(I, I); ES300 => I(I, INT); ES300 => U(U, U);
        ES300 => U(U, UINT);
    }
    clamp "`clamp(x, low, high)` keeps x between the two." {
        ALWAYS => F(F, F, F); ALWAYS => F(F, FLOAT, FLOAT); ES300 => I(I, I, I); ES300 => I(I, INT, INT);
        ES300 => U(U, U, U); ES300 => U(U, UINT, UINT);
    }
    mix "`mix(a, b, t)` is a at t = 0, b at t = 1, and a blend between." {
        ALWAYS => F(F, F, F); ALWAYS => F(F, F, FLOAT); ES300 => F(F, F, B);
    }
    step "`step(edge, x)` is 0 below the edge, otherwise 1." {
        ALWAYS => F(F, F); ALWAYS => F(FLOAT, F);
    }
    smoothstep "`smoothstep(low, high, x)` eases from 0 at low to 1 at high." {
        ALWAYS => F(F, F, F); ALWAYS => F(FLOAT, FLOAT, F);
    }
    isnan "Whether x is not a number." { ES300 => B(F); }
    isinf "Whether x is infinite." { ES300 => B(F); }
    floatBitsToInt "A float's bits, as an int." { ES300 => I(F); }
    floatBitsToUint "A float's bits, as a uint." { ES300 => U(F); }
    intBitsToFloat "The float with an int's bits." { ES300 => F(I); }
    uintBitsToFloat "The float with a uint's bits." { ES300 => F(U); }
    packSnorm2x16 "Two values in -1..1, in 16 bits each." { ES300 => UINT(VEC2); }
    unpackSnorm2x16 "Inverse of `packSnorm2x16`." { ES300 => VEC2(UINT); }
    packUnorm2x16 "Two values in 0..1, in 16 bits each." { ES300 => UINT(VEC2); }
    unpackUnorm2x16 "Inverse of `packUnorm2x16`." { ES300 => VEC2(UINT); }
    packHalf2x16 "Two floats, in 16 bits each." { ES300 => UINT(VEC2); }
    unpackHalf2x16 "Inverse of `packHalf2x16`." { ES300 => VEC2(UINT); }
    length "The length of a vector." { ALWAYS => FLOAT(F); }
    distance "The distance between two points." { ALWAYS => FLOAT(F, F); }
    dot "The sum of the components' products." { ALWAYS => FLOAT(F, F); }
    cross "A vector at right angles to both." { ALWAYS => VEC3(VEC3, VEC3); }
    normalize "The same direction, with length 1." { ALWAYS => F(F); }
    faceforward "`faceforward(n, i, r)` is n if dot(r, i) is negative, otherwise -n." { ALWAYS => F(F, F, F); }
    reflect "`reflect(i, n)` bounces i off a surface with unit normal n." { ALWAYS => F(F, F); }
    refract "`refract(i, n, eta)` bends i at a surface; eta is the ratio of the refractive indices." { ALWAYS => F(F, F, FLOAT); }
    matrixCompMult "Multiplies two matrices component by component." {
        ES100 => Square(Square, Square); ES300 => Matrix(Matrix, Matrix);
    }
    outerProduct "A column times a row." { ES300 => Matrix(Column, Row); }
    transpose "Swaps rows and columns." { ES300 => Transposed(Matrix); }
    determinant "The factor by which a matrix scales area or volume." { ES300 => FLOAT(Square); }
    inverse "The matrix that undoes this one." { ES300 => Square(Square); }
    lessThan "`<` for each component." {
        ALWAYS => BVEC(VEC, VEC); ALWAYS => BVEC(IVEC, IVEC); ES300 => BVEC(UVEC, UVEC);
    }
    lessThanEqual "`<=` for each component." {
        ALWAYS => BVEC(VEC, VEC); ALWAYS => BVEC(IVEC, IVEC); ES300 => BVEC(UVEC, UVEC);
    }
    greaterThan "`>` for each component." {
        ALWAYS => BVEC(VEC, VEC); ALWAYS => BVEC(IVEC, IVEC); ES300 => BVEC(UVEC, UVEC);
    }
    greaterThanEqual "`>=` for each component." {
        ALWAYS => BVEC(VEC, VEC); ALWAYS => BVEC(IVEC, IVEC); ES300 => BVEC(UVEC, UVEC);
    }
    equal "`==` for each component." {
        ALWAYS => BVEC(VEC, VEC); ALWAYS => BVEC(IVEC, IVEC); ALWAYS => BVEC(BVEC, BVEC);
        ES300 => BVEC(UVEC, UVEC);
    }
    notEqual "`!=` for each component." {
        ALWAYS => BVEC(VEC, VEC); ALWAYS => BVEC(IVEC, IVEC); ALWAYS => BVEC(BVEC, BVEC);
        ES300 => BVEC(UVEC, UVEC);
    }
    any "Whether any component is true." { ALWAYS => BOOL(BVEC); }
    all "Whether every component is true." { ALWAYS => BOOL(BVEC); }
    not "`!` for each component." { ALWAYS => BVEC(BVEC); }
    dFdx "How much a value changes from this pixel to the next across." { DERIVATIVE => F(F); }
    dFdy "How much a value changes from this pixel to the next up." { DERIVATIVE => F(F); }
    fwidth "abs(dFdx(x)) + abs(dFdy(x)): the width of a pixel in units of x." { DERIVATIVE => F(F); }
    interpolateAtCentroid "An input's value inside the part of the pixel that is covered." { INTERPOLATION => F(F); }
    interpolateAtSample "An input's value at one of the pixel's samples." { INTERPOLATION => F(F, INT); }
    interpolateAtOffset "An input's value at an offset from the pixel's centre." { INTERPOLATION => F(F, VEC2); }
}

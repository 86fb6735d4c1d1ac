//! The values of built-in functions on constant arguments.

use super::BuiltIn;
use crate::language::glsl::{Base, Number, Scalar, Value};

/// The value of a call whose arguments fit the function, if the call is a constant expression.
pub fn fold(function: &BuiltIn, arguments: &[&Value], result: Base) -> Option<Value> {
    let (scalar, count) = (result.scalar()?, result.components());
    let numbers = |index: usize| {
        arguments.get(index).map_or_else(Vec::new, |value| value.iter().map(|n| n.to_f64()).collect())
    };
    let whole = if function.name.ends_with("2x16") {
        packing(function.name, &numbers(0))
    } else {
        geometric(function.name, &numbers(0), &numbers(1), &numbers(2), result)
    };
    let each = |at: usize| {
        let argument = |index: usize| arguments.get(index).map(|value| value.spread(at));
        component(function.name, argument(0)?, argument(1), argument(2))
    };
    let components = whole.or_else(|| (0..count).map(each).collect())?;
    Some(Value::from_fn(count, |at| Number::from_f64(scalar, components[at])))
}

fn component(name: &str, first: Number, second: Option<Number>, third: Option<Number>) -> Option<f64> {
    let [x, y, z] = [Some(first), second, third].map(|number| number.map_or(0.0, Number::to_f64));
    let truth = |holds: bool| f64::from(u8::from(holds));
    Some(match name {
        "radians" => x.to_radians(),
        "degrees" => x.to_degrees(),
        "sin" => x.sin(),
        "cos" => x.cos(),
        "tan" => x.tan(),
        "asin" => x.asin(),
        "acos" => x.acos(),
        "atan" if second.is_some() => x.atan2(y),
        "atan" => x.atan(),
        "sinh" => x.sinh(),
        "cosh" => x.cosh(),
        "tanh" => x.tanh(),
        "asinh" => x.asinh(),
        "acosh" => x.acosh(),
        "atanh" => x.atanh(),
        "pow" => x.powf(y),
        "exp" => x.exp(),
        "log" => x.ln(),
        "exp2" => x.exp2(),
        "log2" => x.log2(),
        "sqrt" => x.sqrt(),
        "inversesqrt" => x.sqrt().recip(),
        "abs" => x.abs(),
        "sign" => truth(x > 0.0) - truth(x < 0.0),
        "floor" => x.floor(),
        "ceil" => x.ceil(),
        "trunc" => x.trunc(),
        "round" => x.round(),
        "roundEven" => x.round_ties_even(),
        "fract" => x - x.floor(),
        "mod" => x - y * (x / y).floor(),
        "min" => x.min(y),
        "max" => x.max(y),
        "clamp" => x.max(y).min(z),
        "mix" if third?.scalar() == Scalar::Bool => [x, y][z as usize],
        "mix" => x * (1.0 - z) + y * z,
        "step" => truth(y >= x),
        "smoothstep" => {
            let t = ((z - x) / (y - x)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        }
        "isnan" => truth(x.is_nan()),
        "isinf" => truth(x.is_infinite()),
        "floatBitsToInt" | "floatBitsToUint" => (x as f32).to_bits().into(),
        "intBitsToFloat" | "uintBitsToFloat" => f32::from_bits(x as i64 as u32).into(),
        "matrixCompMult" => x * y,
        "lessThan" => truth(x < y),
        "lessThanEqual" => truth(x <= y),
        "greaterThan" => truth(x > y),
        "greaterThanEqual" => truth(x >= y),
        "equal" => truth(x == y),
        "notEqual" => truth(x != y),
        "not" => 1.0 - x,
        _ => return None,
    })
}

fn geometric(name: &str, a: &[f64], b: &[f64], c: &[f64], result: Base) -> Option<Vec<f64>> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let scaled = |factor: f64| a.iter().map(|a| a * factor).collect();
    let sum = |of_a: f64, of_b: f64| a.iter().zip(b).map(|(a, b)| a * of_a + b * of_b).collect::<Vec<_>>();
    let (columns, rows) = result.shape().map(|(columns, rows)| (usize::from(columns), usize::from(rows)))?;
    let matrix = |cell: &dyn Fn(usize, usize) -> f64| {
        (0..columns * rows).map(|at| cell(at / rows, at % rows)).collect()
    };
    Some(match name {
        "length" => vec![dot(a, a).sqrt()],
        "distance" => vec![dot(&sum(1.0, -1.0), &sum(1.0, -1.0)).sqrt()],
        "dot" => vec![dot(a, b)],
        "cross" => matrix(&|_, i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]),
        "normalize" => scaled(dot(a, a).sqrt().recip()),
        "faceforward" => scaled(if dot(c, b) < 0.0 { 1.0 } else { -1.0 }),
        "reflect" => sum(1.0, -2.0 * dot(a, b)),
        "refract" => {
            let (eta, along) = (c[0], dot(a, b));
            let k = 1.0 - eta * eta * (1.0 - along * along);
            if k < 0.0 { scaled(0.0) } else { sum(eta, -(eta * along + k.sqrt())) }
        }
        "outerProduct" => matrix(&|column, row| a[row] * b[column]),
        "transpose" => matrix(&|column, row| a[row * columns + column]),
        "determinant" => vec![determinant(a)],
        "inverse" => matrix(&|column, row| cofactor(a, row, column) / determinant(a)),
        "any" => vec![a.iter().sum()],
        "all" => vec![a.iter().product()],
        _ => return None,
    })
}

fn determinant(matrix: &[f64]) -> f64 {
    match matrix {
        [only] => *only,
        _ => (0..matrix.len().isqrt()).map(|row| matrix[row] * cofactor(matrix, 0, row)).sum(),
    }
}

fn cofactor(matrix: &[f64], column: usize, row: usize) -> f64 {
    let size = matrix.len().isqrt();
    let kept = (0..matrix.len()).filter(|at| at / size != column && at % size != row);
    let minor = determinant(&kept.map(|at| matrix[at]).collect::<Vec<_>>());
    if (column + row).is_multiple_of(2) { minor } else { -minor }
}

fn packing(name: &str, values: &[f64]) -> Option<Vec<f64>> {
    let pack = |half: fn(f64) -> u16| vec![f64::from(half(values[0])) + f64::from(half(values[1])) * 65536.0];
    let unpack =
        |half: fn(u16) -> f64| vec![half(values[0] as u32 as u16), half((values[0] as u32 >> 16) as u16)];
    Some(match name {
        "packSnorm2x16" => pack(|x| (x.clamp(-1.0, 1.0) * 32767.0).round() as i16 as u16),
        "packUnorm2x16" => pack(|x| (x.clamp(0.0, 1.0) * 65535.0).round() as u16),
        "packHalf2x16" => pack(to_half),
        "unpackSnorm2x16" => unpack(|bits| (f64::from(bits as i16) / 32767.0).max(-1.0)),
        "unpackUnorm2x16" => unpack(|bits| f64::from(bits) / 65535.0),
        "unpackHalf2x16" => unpack(from_half),
        _ => return None,
    })
}

const HALF_INFINITY: u16 = 0x7c00;

fn to_half(value: f64) -> u16 {
    let exponent = value.abs().log2().floor().clamp(-14.0, 16.0);
    let bits = (exponent + 14.0) * 1024.0 + (value.abs() / (exponent - 10.0).exp2()).round_ties_even();
    let magnitude = if value.is_nan() { HALF_INFINITY | 0x200 } else { (bits as u16).min(HALF_INFINITY) };
    magnitude | u16::from(value.is_sign_negative()) << 15
}

fn from_half(bits: u16) -> f64 {
    let fraction = f64::from(bits & 0x3ff) / 1024.0;
    let magnitude = match bits >> 10 & 0x1f {
        0 => fraction * (-14f64).exp2(),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        exponent => (1.0 + fraction) * (f64::from(exponent) - 15.0).exp2(),
    };
    if bits >> 15 == 1 { -magnitude } else { magnitude }
}

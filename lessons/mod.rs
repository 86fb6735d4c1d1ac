//! The lessons, a line each. Start reading at `01-solid-color`.

#![allow(refining_impl_trait, reason = "each `setup` names its own error type")]

macro_rules! lessons {
    ($($module:ident = $path:literal,)*) => {
        $(#[path = $path] pub mod $module;)*
        pub const ALL: &[(&str, &[crate::scene::Step])] = &[$(($path, $module::STEPS)),*];
    };
}

lessons! {
    solid_color = "01-solid-color/lesson.rs",
    frag_coord = "02-frag-coord/lesson.rs",
    uniforms = "03-uniforms/lesson.rs",
    circle = "04-circle/lesson.rs",
    time = "05-time/lesson.rs",
    big_triangle = "06-big-triangle/lesson.rs",
    shaping = "07-shaping/lesson.rs",
    distance_fields = "08-distance-fields/lesson.rs",
    varyings = "09-varyings/lesson.rs",
    colored_triangle = "10-colored-triangle/lesson.rs",
    interpolation = "11-interpolation/lesson.rs",
    pulsing_triangle = "12-pulsing-triangle/lesson.rs",
    black_screen = "13-black-screen/lesson.rs",
    types = "14-types/lesson.rs",
    matrices = "15-matrices/lesson.rs",
    built_ins = "16-built-ins/lesson.rs",
    precision = "17-precision/lesson.rs",
    es3 = "18-es3/lesson.rs",
    cpu_to_gpu = "19-cpu-to-gpu/lesson.rs",
    uniform_blocks = "20-uniform-blocks/lesson.rs",
    gradients = "21-gradients/lesson.rs",
    batching = "22-batching/lesson.rs",
    textures = "23-textures/lesson.rs",
    lighting = "24-lighting/lesson.rs",
    blending = "25-blending/lesson.rs",
    noise = "26-noise/lesson.rs",
    ray_marching = "27-ray-marching/lesson.rs",
    post_processing = "28-post-processing/lesson.rs",
    fluid = "29-fluid/lesson.rs",
    lines_and_streams = "30-lines-and-streams/lesson.rs",
    cameras = "31-cameras/lesson.rs",
    scene_graphs = "32-scene-graphs/lesson.rs",
    models = "33-models/lesson.rs",
    materials = "34-materials/lesson.rs",
    stencil = "35-stencil/lesson.rs",
    shadows = "36-shadows/lesson.rs",
    picking = "37-picking/lesson.rs",
    deferred = "38-deferred/lesson.rs",
    particles = "39-particles/lesson.rs",
    physically_based = "40-physically-based/lesson.rs",
    your_own_window = "41-your-own-window/lesson.rs",
}

//! Probed values against arithmetic done here.

use super::*;

#[test]
fn floats_match_the_cpu_and_name_their_lines() {
    let shader = "uniform vec2 u_resolution;
        uniform float u_time;
        void main() {
            vec2 uv = gl_FragCoord.xy / u_resolution;
            float d = length(uv - 0.5);
            float wave = 0.5 + 0.5 * sin(d * 20.0 - u_time);
            gl_FragColor = vec4(uv, wave * 3.0, 1.0);
        }";
    let probe = Folder::with(ES100, shader).probe("--at 10,30 --time 1.5");
    let (u, v) = (10.5 / 64.0, 30.5 / 48.0);
    let d = f64::hypot(u - 0.5, v - 0.5);
    let wave = 0.5 + 0.5 * (d * 20.0 - 1.5).sin();
    assert_near(&probe.last("gl_FragCoord"), &[10.5, 30.5, 0.5, 1.0]);
    assert_eq!(probe.last("u_time"), [1.5]);
    assert_near(&probe.last("uv"), &[u, v]);
    assert_near(&probe.last("d"), &[d]);
    assert_near(&numbers(&probe.0["output"]), &[u, v, wave * 3.0, 1.0]);
    assert!(probe.output_is_the_pixel());
    let uv = probe.list("values").iter().find(|value| value["name"] == "uv").unwrap();
    assert_eq!((&uv["file"], &uv["line"], &uv["type"]), (&"a.frag".into(), &5.into(), &"vec2".into()));
}

#[test]
fn every_kind_of_write_comes_in_execution_order() {
    let shader = "struct Ray { vec2 from; int hops[2]; };
        float split(float whole, out float rest, inout int calls) { calls++; rest = whole - 1.0; return 1.0; }
        void main() {
            int calls = 0, at = 0;
            float rest, list[3];
            list[at++] = split(4.0, rest, calls);
            Ray ray = Ray(vec2(1.0, 2.0), int[2](3, -4));
            ray.from.y *= 4.0;
            ray.hops[at] = 7;
            mat2 m = mat2(2.0);
            m[1].x = modf(2.5, rest);
            bvec2 above = greaterThan(ray.from, vec2(3.0));
            uint big = 4000000001u;
            switch (at) { case 0: rest = 0.0; break; case 1: rest = 5.0; default: rest += (list[2] = 1.0); }
            color = vec4(0.5);
        }";
    assert_eq!(
        Folder::with(ES300, shader).probe("--at 1,1").story(),
        "calls=0 at=0 at=1 whole=4 calls=0 calls=1 rest=3 return=1 rest=3 calls=1 list[0]=1 \
         ray.from=1,2 ray.hops=3,-4 ray.from=1,8 ray.hops[1]=7 m=2,0,0,2 rest=2 m[1]=0.5,2 above=0,1 \
         big=4000000001 rest=5 list[2]=1 rest=6 color=0.5,0.5,0.5,0.5"
    );
}

#[test]
fn long_loops_keep_their_first_and_last_turns() {
    let shader = "int root(int n) { for (int i = 0; i < 999; i++) { if (i * i >= n) return i; } return -1; }
        void main() {
            int sum = 0;
            for (int k = 1; k <= 3; k++) { if (k == 2) continue; sum += k; }
            do { sum += 10; } while (sum < 500);
            while (sum < 0) sum++;
            sum = root(sum);
            color = vec4(sum) / 255.0;
        }";
    let folder = Folder::with(ES300, shader);
    let probe = folder.probe("--at 1,1");
    let story = "sum=0 k=1 sum=1 k=2 k=3 sum=4 sum=14 sum=504 n=504 i=0 i=23 return=23 sum=23 color=";
    assert!(probe.story().starts_with(story), "{}", probe.story());
    let skipped = probe.list("events").iter().filter(|event| event["kind"] == "skipped");
    assert_eq!(skipped.map(|event| &event["turns"]).collect::<Vec<_>>(), [48, 22]);
    assert_eq!(probe.list("events").last().unwrap()["depth"], 0);
    assert_eq!(folder.probe("--at 1,1 --every-turn").all("i").len(), 24);
}

#[test]
fn a_100_shader_may_use_words_that_300_took() {
    let shader = "#extension GL_OES_standard_derivatives : enable
        precision mediump float;
        uniform float u_time;
        uniform struct { float patch; } layout;
        float smooth = u_time * 2.0;
        float round(float texture) { return floor(texture + 0.5); }
        void main() {
            float uint = round(smooth) + layout.patch;
            float slope = dFdx(gl_FragCoord.x * gl_FragCoord.x);
            gl_FragData[0] = vec4(uint / 10.0, slope / 100.0, 0.0, 1.0);
        }";
    let probe = Folder::with("", shader).probe("--at 11,4 --time 1.3 --set layout.patch=2");
    assert_near(&probe.last("smooth"), &[2.6]);
    assert_eq!(probe.last("uint"), [5.0]);
    assert_eq!(probe.last("slope"), [11.5 * 11.5 - 10.5 * 10.5]);
    assert!(probe.output_is_the_pixel());
}

#[test]
fn inputs_that_do_not_reach_the_colour_still_have_their_values() {
    let shader = "uniform vec2 u_resolution; uniform float u_gain; varying vec2 v_texcoord;
        void main() {
            vec2 uv = gl_FragCoord.xy / u_resolution * u_gain;
            vec2 st = v_texcoord;
            gl_FragColor = vec4(1.0, 0.5, 0.0, 1.0);
        }";
    let probe = Folder::with(ES100, shader).probe("--at 31,11 --set u_gain=2");
    assert_near(&probe.last("uv"), &[63.0 / 64.0, 23.0 / 48.0]);
    assert_near(&probe.last("st"), &[31.5 / 64.0, 11.5 / 48.0]);
}

#[test]
fn includes_and_shadertoy_name_the_users_own_lines() {
    let shader =
        "#include \"half.glsl\"\nvoid mainImage(out vec4 o, vec2 p) {\n o += halve(p.x / iResolution.x);\n}";
    let folder = Folder::with("", shader).and("half.glsl", "\nfloat halve(float x) { return x / 2.0; }\n");
    let probe = folder.probe("--at 31,0");
    let places =
        probe.list("values").iter().filter(|value| value["kind"] != "input" && value["kind"] != "uniform");
    let places: Vec<String> =
        places.map(|at| format!("{}:{}", at["file"].as_str().unwrap(), at["line"])).collect();
    assert_eq!(places, ["a.frag:2", "half.glsl:2", "half.glsl:2", "a.frag:3"]);
    assert_near(&probe.last("o"), &[31.5 / 128.0; 4]);
}

#[test]
fn a_ray_marcher_gives_the_pixel_that_it_drew() {
    let probe = Folder::with("", include_str!("shaders/marcher.frag")).probe("--at 32,26");
    assert_eq!(probe.all("normal").last().map(Vec::len), Some(3));
    assert!(probe.output_is_the_pixel(), "{} {}", probe.0["output"], probe.0["color"]);
    assert!(probe.list("values").len() < 1500);
}

#[test]
fn values_stand_beside_their_lines_in_both_languages() {
    let folder = Folder::with(ES100, "void main() {\n float x = 0.25 + 0.5;\n gl_FragColor = vec4(x);\n}");
    for (lang, pixel) in [("en", "Pixel 3,4 is (191, 191, 191, 191)"), ("zh", "像素 3,4 的颜色是 (191, 191")]
    {
        let printed = folder.run(&format!("probe a.frag --at 3,4 --lang {lang}")).stdout;
        let line = printed.lines().find(|line| line.contains("3 │ float x = 0.25 + 0.5;"));
        assert!(line.is_some_and(|line| line.ends_with("x = 0.75")) && printed.contains(pixel), "{printed}");
    }
}

/// Only a shader that reads nothing but `gl_FragCoord.xy` has the pixels nearby do its work.
#[test]
fn a_pixel_gives_the_same_values_whether_or_not_its_neighbours_help() {
    let shader = |depth: &str| {
        format!(
            "float wave(float x) {{ if (x > 20.0) return sin(x); else if (x < 3.0) x += 1.0; return x * x; }}
            void main() {{
                vec2 p = gl_FragCoord.xy + 0.0 * gl_FragCoord.{depth};
                vec4 sum = vec4(0.0);
                for (int i = 0; i < 30; i++) {{
                    float a = wave(p.x + float(i)), b = i > 9 && (p.y += 1.0) > 30.0 ? a : p.y * p.y;
                    sum += vec4(a, b, dFdx(a * a), dFdy(b * b));
                }}
                color = sum;
            }}"
        )
    };
    let [helped, alone] = ["x", "z"].map(|depth| Folder::with(ES300, &shader(depth)));
    for at in ["0,0", "1,14", "15,16", "34,21", "63,47"] {
        let [helped, alone] =
            [&helped, &alone].map(|folder| folder.probe(&format!("--at {at} --every-turn")));
        assert_eq!(helped.all("sum").len(), 31);
        assert_eq!(helped.story(), alone.story(), "{at}");
    }
}

//! What a script cannot do.

use crate::{Folder, at};

#[test]
fn endless_scripts_end_in_an_error() {
    for script in [
        "for (;;) {}",
        "for (;;) try { gl.flush(); } catch {}",
        "(async () => { for (;;) await 0; })();",
        "(async () => { for (;;) await fetch('calls.js'); })();",
    ] {
        assert_eq!(Folder::after_start(script).fault("--timeout 2").0, "timeout", "{script}");
    }
}

#[test]
fn greedy_and_deep_scripts_end_in_an_error() {
    for (script, code) in [
        ("const all = []; for (;;) all.push(new ArrayBuffer(1 << 27));", "script-too-large"),
        ("for (;;) gl.createProgram();", "script-too-large"),
        (
            "for (;;) { gl.bindTexture(gl.TEXTURE_2D, gl.createTexture()); gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 4096, 4096, 0, gl.RGBA, gl.UNSIGNED_BYTE, null); }",
            "script-too-large",
        ),
        ("(function deep() { deep(); })();", "script-too-deep"),
        ("gl.uniform3fv(null, new Array(4e9));", "uncaught-exception"),
        ("throw null;", "uncaught-exception"),
    ] {
        assert_eq!(Folder::after_start(script).fault("--timeout 120"), at(code, 13), "{script}");
    }
}

#[test]
fn it_reads_nothing_outside_its_folder() {
    let folder = Folder::with("");
    let outside = folder.0.path().join("secret.js");
    folder.write("secret.js", "console.log('SECRET');");
    folder.write("work/.hidden.js", "console.log('SECRET');");
    let mut names = vec![
        "../secret.js",
        "./%2e%2e/secret.js",
        "./..%2fsecret.js",
        "./.hidden.js",
        outside.to_str().unwrap(),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.0.path().join("work/link.js")).unwrap();
        names.push("./link.js");
    }
    for name in names {
        let script =
            format!("fetch({name:?}).then((file) => file.text()).then(console.log); import({name:?});");
        folder.write("work/calls.js", script);
        let output = folder.glessons("run work/calls.js --out a.png");
        assert!(!output.stdout.contains("SECRET") && output.stderr.contains("load-failed"), "{output:?}");
    }
    folder.write("work/calls.js", "import '../secret.js';");
    assert!(folder.glessons("run work/calls.js --root . --out a.png").stdout.contains("SECRET"));
}

#[test]
fn it_has_no_network() {
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let script = format!("fetch('http://{}/a.frag');", server.local_addr().unwrap());
    assert_eq!(Folder::after_start(&script).fault(""), at("load-failed", 13));
    assert!(server.accept().is_err());
}

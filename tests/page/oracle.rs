//! `Gl` takes each call as Chromium does, on the pages in `pages/oracle`.

use super::*;

/// Records the pages under a root, and gives what each finished with and what its replay reports.
fn check(root: &Path, pages: &[String]) -> (String, Value) {
    let oracle = |action: &str| {
        let mut command = common::command();
        command.args(["oracle", action, "--root"]).arg(root);
        command
    };
    let out = tempfile::tempdir().unwrap();
    let recorded =
        Output::of(oracle("record").args(["--timeout", "120", "--out"]).arg(out.path()).args(pages));
    assert_eq!(recorded.status, 0, "{recorded:?}");
    let streams = pages.iter().map(|page| out.path().join(page).with_extension("stream"));
    (recorded.stdout, Output::of(oracle("replay").arg("--json").args(streams)).json()["streams"].take())
}

#[test]
#[ignore = "needs Chromium"]
fn every_call_has_the_browser_s_error_and_answer() {
    let root = common::repository("tests/page/pages/oracle");
    let names = root.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pages: Vec<_> = names.filter(|name| name.ends_with(".html")).collect();
    for stream in check(&root, &pages).1.as_array().unwrap() {
        assert!(stream["calls"].as_u64().unwrap() > 10, "{stream:#}");
        assert_eq!(stream["misses"], serde_json::json!([]), "{stream:#}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_difference_is_reported_and_the_page_still_sees_its_errors() {
    // A frame of its own has the browser's methods, which we have not wrapped.
    let site = Site::painting(
        "const { prototype } = document.body.appendChild(document.createElement('iframe')).contentWindow.WebGLRenderingContext;
        prototype.enable.call(gl, gl.BLEND);
        gl.isEnabled(gl.BLEND);
        prototype.useProgram.call(gl, null);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        glessonsFinish([gl.getError(), gl.getError()]);",
    );
    let (finished, streams) = check(&site.path(""), &["page.html".to_owned()]);
    assert_eq!(finished, "page.html\t1282,0\n");
    let kinds: Vec<_> = streams[0]["misses"].as_array().unwrap().iter().map(|miss| &miss["kind"]).collect();
    assert_eq!(kinds, ["error", "answer"]);
}

//! Each of the nine scenes is one draw call on the GPU.

use std::{env, io::Write, path::Path};

use fellswoop::{Canvas, Gpu, GpuRenderer, GpuTarget};
use fellswoop_bench_scenes::{
    HEIGHT, Kind, Scene, WIDTH,
    ours::{Easel, ScenePainter},
};

struct Recorder(Canvas);

impl Easel for Recorder {
    fn canvas(&mut self) -> &mut Canvas {
        &mut self.0
    }
}

#[test]
fn each_scene_is_one_draw_call() {
    let (Ok(gpu), Some(shared)) = (Gpu::new(), env::var_os("FELLSWOOP_SHARED")) else {
        assert!(env::var_os("CI").is_none(), "a GPU and FELLSWOOP_SHARED are needed");
        _ = writeln!(
            std::io::stderr(),
            "left out the draw calls, for want of a GPU or FELLSWOOP_SHARED"
        );
        return;
    };
    for kind in Kind::ALL {
        let scene = Scene::new(kind, kind.usual_n(), 1, &Path::new(&shared).join("bench")).unwrap();
        let mut painter = ScenePainter::new(&scene, Recorder(Canvas::new())).unwrap();
        scene.submit(&mut painter);
        let mut target = GpuTarget::new(&gpu, WIDTH.into(), HEIGHT.into()).unwrap();
        let mut renderer = GpuRenderer::new(&gpu);
        let report = renderer.flush(painter.easel.canvas(), &mut target).unwrap();
        assert_eq!(report.draw_calls, 1, "{}: {:?}", kind.name(), report.breaks);
    }
}

//! The shader needs no more than WebGL2 has.

use naga::{ShaderStage, back::glsl, valid};

#[test]
fn both_stages_translate_to_glsl_es_3_00() {
    let module = naga::front::wgsl::parse_str(&fellswoop_gpu::shader::source()).unwrap();
    let info = valid::Validator::new(valid::ValidationFlags::all(), valid::Capabilities::empty())
        .validate(&module)
        .unwrap();
    for (shader_stage, name) in
        [(ShaderStage::Vertex, "vertex"), (ShaderStage::Fragment, "fragment")]
    {
        let entry = Some((shader_stage, name));
        let (module, info) = naga::back::pipeline_constants::process_overrides(
            &module,
            &info,
            entry,
            &Default::default(),
        )
        .unwrap();
        let options = glsl::Options {
            version: glsl::Version::Embedded { version: 300, is_webgl: true },
            ..Default::default()
        };
        let stage =
            glsl::PipelineOptions { shader_stage, entry_point: name.into(), multiview: None };
        let mut text = String::new();
        glsl::Writer::new(&mut text, &module, &info, &options, &stage, Default::default())
            .unwrap()
            .write()
            .unwrap();
        assert!(text.starts_with("#version 300 es") && !text.contains("#extension"), "{text}");
    }
}

//! Translates the shader for WebGL2, so that no browser has to download a translator.

#[cfg(feature = "webgl")]
#[path = "src/shader/mod.rs"]
#[expect(dead_code, reason = "only the source is needed here")]
mod shader;

fn main() {
    println!("cargo::rerun-if-changed=src/shader");
    #[cfg(feature = "webgl")]
    translate().expect("the shader needs no more than WebGL2 has");
}

#[cfg(feature = "webgl")]
fn translate() -> Result<(), Box<dyn std::error::Error>> {
    use naga::{ShaderStage, back::glsl, valid};

    // GLSL has no overrides. A variable keeps its name there, and the driver makes it a constant.
    let source = shader::source().replace("override ONLY_FLAGS", "var<private> ONLY_FLAGS");
    let module = naga::front::wgsl::parse_str(&source)?;
    let info = valid::Validator::new(valid::ValidationFlags::all(), valid::Capabilities::empty())
        .validate(&module)?;
    let version = glsl::Version::Embedded { version: 300, is_webgl: true };
    let options = glsl::Options { version, ..Default::default() };
    for (shader_stage, name) in
        [(ShaderStage::Vertex, "vertex"), (ShaderStage::Fragment, "fragment")]
    {
        let stage =
            glsl::PipelineOptions { shader_stage, entry_point: name.into(), multiview: None };
        let mut text = String::new();
        glsl::Writer::new(&mut text, &module, &info, &options, &stage, Default::default())?
            .write()?;
        let lines = Vec::from_iter(text.lines().map(str::trim));
        std::fs::write(format!("{}/{name}.glsl", std::env::var("OUT_DIR")?), lines.join("\n"))?;
    }
    Ok(())
}

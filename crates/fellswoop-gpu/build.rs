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
    let whole = naga::front::wgsl::parse_str(&source)?;
    let mut validator =
        valid::Validator::new(valid::ValidationFlags::all(), valid::Capabilities::empty());
    validator.validate(&whole)?;
    let version = glsl::Version::Embedded { version: 300, is_webgl: true };
    let options = glsl::Options { version, ..Default::default() };
    for (shader_stage, name) in
        [(ShaderStage::Vertex, "vertex"), (ShaderStage::Fragment, "fragment")]
    {
        let mut module = whole.clone();
        module.entry_points.retain(|entry| entry.stage == shader_stage);
        naga::compact::compact(&mut module, naga::compact::KeepUnused::No);
        let info = validator.validate(&module)?;
        let stage =
            glsl::PipelineOptions { shader_stage, entry_point: name.into(), multiview: None };
        let mut text = String::new();
        glsl::Writer::new(&mut text, &module, &info, &options, &stage, Default::default())?
            .write()?;
        std::fs::write(format!("{}/{name}.glsl", std::env::var("OUT_DIR")?), squeezed(&text))?;
    }
    Ok(())
}

/// Without the spaces that GLSL does not need, since every page downloads it.
#[cfg(feature = "webgl")]
fn squeezed(glsl: &str) -> String {
    let (version, code) = glsl.split_once('\n').expect("the first line gives the version");
    assert!(!code.contains('#') && !code.contains("//"), "these would need their line ends");
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let is_sign = |c: char| matches!(c, '+' | '-');
    let mut text = format!("{version}\n");
    for word in code.split_whitespace() {
        let would_join =
            |kind: &dyn Fn(char) -> bool| text.ends_with(kind) && word.starts_with(kind);
        if would_join(&is_in_name) || would_join(&is_sign) {
            text.push(' ');
        }
        text.push_str(word);
    }
    text
}

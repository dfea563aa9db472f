//! A first program for the browser: `cargo xtask web hello_web`.

#[cfg(target_family = "wasm")]
fn main() {
    let renderer = fellswoop::web::WebRenderer::find("canvas").unwrap();
    renderer.animate(|canvas, [width, height], seconds| {
        canvas.set_fill("#101018");
        canvas.fill_rect(0.0, 0.0, width, height);

        let swing = (seconds % 4.0 - 2.0).abs() as f32 / 2.0;
        canvas.set_fill("tomato");
        canvas.begin_path();
        canvas.arc(
            60.0 + swing * (width - 120.0),
            height / 2.0,
            60.0,
            0.0,
            std::f32::consts::TAU,
            false,
        );
        canvas.fill();

        canvas.set_fill("white");
        canvas.set_font("bold 48px sans-serif");
        canvas.fill_text("Hello", 24.0, 64.0);
    });
}

#[cfg(not(target_family = "wasm"))]
fn main() {
    eprintln!("This one is for the browser: run `cargo xtask web hello_web`.");
}

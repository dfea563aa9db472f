//! Draws a display list: its textures, then its outlines, then its passes.

use fearless_simd::Level;
use fellswoop_scene::{
    crew::Crew,
    list::{DisplayList, Pass, TextureKey},
    outline::Outlines,
};

use crate::{
    Target,
    pass::Worker,
    texture::{Texture, Textures},
};

/// A scratch pass with more pixels than this is shared among threads. Smaller ones get one each.
const SMALL_PASS: usize = 1 << 17;

/// All that a pass reads.
#[derive(Clone, Copy)]
pub(crate) struct Inputs<'a> {
    pub list: &'a DisplayList,
    pub textures: &'a Textures,
    pub outlines: &'a Outlines,
    pub level: Level,
}

pub(crate) struct Backend {
    pub level: Level,
    pub textures: Textures,
    crew: Crew,
    workers: Vec<Worker>,
    outlines: Outlines,
    /// The targets of the passes that are being drawn, which are out of `textures` meanwhile.
    targets: Vec<Texture>,
}

impl Backend {
    pub(crate) fn new(threads: usize) -> Self {
        let crew = Crew::new(threads);
        Self {
            level: Level::new(),
            textures: Textures::default(),
            workers: (0..crew.threads()).map(|_| Worker::default()).collect(),
            crew,
            outlines: Outlines::default(),
            targets: Vec::new(),
        }
    }

    pub(crate) fn draw(&mut self, list: &DisplayList, mut target: Target<'_>) {
        self.textures.prepare(list, self.level);
        self.outlines.make(list, &self.crew);
        // Scratch passes that follow one another never read one another.
        let is_small_scratch = |pass: &Pass| {
            let key = pass.target.map(|texture| list.textures[texture as usize].key);
            matches!(key, Some(TextureKey::Scratch(_))) && pass.area.area() <= SMALL_PASS
        };
        for passes in list.passes().chunk_by(|a, b| is_small_scratch(a) && is_small_scratch(b)) {
            self.targets
                .extend(passes.iter().filter_map(|pass| Some(self.textures.take(pass.target?))));
            let Self { crew, workers, targets, .. } = self;
            let inputs = Inputs {
                list,
                textures: &self.textures,
                outlines: &self.outlines,
                level: self.level,
            };
            match (passes, &mut targets[..]) {
                ([pass], []) => inputs.draw_pass(pass, target.reborrow(), crew, workers),
                ([pass], [texture]) => inputs.draw_texture(pass, texture, crew, workers),
                (_, textures) => {
                    crew.run(workers, passes.iter().zip(textures), |worker, (pass, texture)| {
                        inputs.draw_texture(pass, texture, crew, std::slice::from_mut(worker));
                    })
                }
            }
            for (index, texture) in
                passes.iter().filter_map(|pass| pass.target).zip(self.targets.drain(..))
            {
                self.textures.put(index, texture);
            }
        }
    }
}

impl Inputs<'_> {
    fn draw_texture(self, pass: &Pass, texture: &mut Texture, crew: &Crew, workers: &mut [Worker]) {
        if pass.fresh {
            texture.reset([pass.area.width(), pass.area.height()]);
        }
        self.draw_pass(pass, texture.as_target(), crew, workers);
        if let Some(deviation) = pass.shadow {
            workers[0].blur.make_shadow(self.level, texture, deviation);
        }
        let drawn = pass.items.iter().map(|item| item.bounds).reduce(|a, b| a.union(b));
        let rows = drawn.filter(|_| !pass.fresh).unwrap_or(pass.area);
        texture.index_rows(
            self.level,
            (rows.y0 - pass.area.y0).into()..(rows.y1 - pass.area.y0).into(),
        );
    }
}

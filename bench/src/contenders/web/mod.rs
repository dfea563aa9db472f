//! The contenders that run in Chromium. They draw and are timed in `web/page`, and stand here only
//! by name.

mod driver;
mod site;

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use serde::Deserialize;

use self::driver::{Driver, Request};
use super::{Contender, Entry, Renderer, SitsOut, Timing};
use crate::{
    picture::Picture,
    scene::{HEIGHT, Scene, WIDTH},
    variant::{Adapter, Variant},
};

const NAMES: [&str; 7] = [
    "fellswoop-webgl2",
    "fellswoop-cpu",
    "fellswoop-player",
    "pixi",
    "canvas2d",
    "web-sys",
    "web-sys-interned",
];

/// JS and wasm are compiled well only once they have run for a while.
const WARM_UP: Duration = Duration::from_millis(250);

pub fn all() -> Result<Vec<Box<dyn Contender>>> {
    let driver = Rc::new(Driver::start(&site::serve()?)?);
    Ok(NAMES.map(|name| Box::new(InBrowser { name, driver: driver.clone() }) as _).into())
}

struct InBrowser {
    name: &'static str,
    driver: Rc<Driver>,
}

/// What the page says to a contender's entry.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Admission {
    RunsOn(String),
    SitsOut(String),
}

impl Contender for InBrowser {
    fn name(&self) -> &'static str {
        self.name
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        let Variant::Browser(browser) = variant else {
            bail!(SitsOut::because("it runs only in a browser"))
        };
        let recipe = serde_json::to_string(&scene.recipe())?;
        match self.driver.ask(&Request::Enter { browser, contender: self.name, recipe })? {
            Admission::RunsOn(adapter) => {
                Ok(Box::new(Page { driver: self.driver.clone(), adapter: Adapter::named(adapter) }))
            }
            Admission::SitsOut(reason) => bail!(SitsOut::because(reason)),
        }
    }
}

/// The page that was entered last.
struct Page {
    driver: Rc<Driver>,
    adapter: Adapter,
}

const PAGE_WORKS: &str = "a page that was entered goes on working";

impl Renderer for Page {
    fn advance(&mut self) {
        self.driver.ask(&Request::Advance).expect(PAGE_WORKS)
    }

    fn submit(&mut self) {
        self.driver.ask(&Request::Submit).expect(PAGE_WORKS)
    }

    fn finish(&mut self) {
        self.driver.ask(&Request::Finish).expect(PAGE_WORKS)
    }

    fn picture(&self) -> Picture {
        let (width, height) = (WIDTH.into(), HEIGHT.into());
        let mut pixels = vec![[0; 4]; width * height];
        self.driver.ask_for_bytes(&Request::Picture, pixels.as_flattened_mut()).expect(PAGE_WORKS);
        Picture { width, height, pixels }
    }

    fn adapter(&self) -> Option<Adapter> {
        Some(self.adapter.clone())
    }

    /// By the page's own clock, which leaves out the way there and back.
    fn time_frame(&mut self) -> Timing {
        let ms: [f64; 2] = self.driver.ask(&Request::TimeFrame).expect(PAGE_WORKS);
        let [submit, frame] = ms.map(|ms| Duration::from_secs_f64(ms / 1e3));
        Timing { submit, frame }
    }

    fn warm_up(&mut self) {
        let start = Instant::now();
        while start.elapsed() < WARM_UP {
            self.advance();
            self.time_frame();
        }
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        // If this fails, so will the next entry, which can report it.
        let _ = self.driver.ask::<()>(&Request::Leave);
    }
}

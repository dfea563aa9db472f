use fellswoop_assets::pack_images;
use fellswoop_record::{Color, Image, ResourceError};

#[test]
fn each_image_becomes_its_own_cell() {
    let color = |i: u32| Color::rgb(i as u8, 1, 2);
    let image = |i: u32| {
        let (width, height) = (i * 7 % 23, i * 5 % 17);
        Image::from_pixels(width, height, vec![color(i); (width * height) as usize]).unwrap()
    };
    let images: Vec<_> = (0..200).map(image).collect();
    let bank = pack_images(&images).unwrap();
    let (sheet, stride) = (bank.image().pixels().unwrap(), bank.image().width());
    for ((cell, image), i) in bank.cells().iter().zip(&images).zip(0..) {
        assert_eq!((cell.width, cell.height), (image.width(), image.height()));
        for y in cell.y..cell.y + cell.height {
            let row = &sheet[(y * stride + cell.x) as usize..][..cell.width as usize];
            assert!(row.iter().all(|&pixel| pixel == color(i)), "image {i}");
        }
    }
    let used: usize = images.iter().map(|image| image.pixels().unwrap().len()).sum();
    assert!(sheet.len() < used * 13 / 10, "{} pixels for {used}", sheet.len());
}

#[test]
fn images_that_cannot_fit_one_sheet_are_refused() {
    let strips = vec![Image::new(9000, 100).unwrap(); 200];
    assert!(matches!(pack_images(&strips), Err(ResourceError::ImageTooLarge { .. })));
}

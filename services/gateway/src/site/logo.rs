use anyhow::bail;
use bytes::Bytes;
use imagesize::ImageType;

#[derive(Clone)]
pub struct Logo {
    pub(crate) content: Bytes,
    pub(crate) content_type: &'static str,
    /// Its width and height. An SVG image has none.
    pub(crate) size: Option<(usize, usize)>,
}

impl Logo {
    pub fn new(content: Vec<u8>) -> anyhow::Result<Self> {
        let content_type = match imagesize::image_type(&content) {
            Ok(ImageType::Png) => "image/png",
            Ok(ImageType::Jpeg) => "image/jpeg",
            Ok(ImageType::Gif) => "image/gif",
            Ok(ImageType::Webp) => "image/webp",
            _ if String::from_utf8_lossy(&content).contains("<svg") => "image/svg+xml",
            _ => bail!("it is not a PNG, JPEG, GIF, WebP or SVG image"),
        };
        Ok(Self {
            size: imagesize::blob_size(&content)
                .ok()
                .map(|size| (size.width, size.height)),
            content: content.into(),
            content_type,
        })
    }
}

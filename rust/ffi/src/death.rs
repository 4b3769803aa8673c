//! Why a call fails.

/// The sentence that Perl dies with, without its package and place.
pub struct Death(pub Box<str>);

impl<E: std::error::Error> From<E> for Death {
    #[cold]
    fn from(error: E) -> Death {
        Death(error.to_string().into())
    }
}

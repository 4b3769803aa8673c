use crate::boundary::{MjRole, Package, View, function};
use crate::classes::MjObject;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Object",
    functions: &[
        function("_freeze", "$self", |call| match call.arg(0).view() {
            View::Object(object) => call.bytes(object.freeze()?.as_bytes()),
            _ => Err(call.arg(0).wrong("the object", "one that its class made")),
        })
        .with_role(MjRole::Incurious),
        function("_thaw", "$self, $text", |call| {
            call.inhabit(MjObject::thaw(std::str::from_utf8(&call.arg(1).bytes("the frozen object")?)?)?)
        })
        .with_role(MjRole::Incurious),
    ],
};

//! A second connection to the X server, for what minifb cannot do: every click with its place,
//! waking on input, a smallest size, and presenting only the parts that changed.

use super::Message;
use crate::app;
use crate::ui::{Canvas, Input, Viewport, icon};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use tiny_skia::IntRect;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, EventMask,
};
use x11rb::protocol::xproto::{ImageFormat, ImageOrder, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

pub struct SecondConnection {
    connection: Arc<RustConnection>,
    window: u32,
    context: u32,
    depth: u8,
}

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

impl SecondConnection {
    /// `None` leaves the window to minifb alone, which works, with more polling.
    pub fn connect(window: &minifb::Window, messages: &Sender<Message>) -> Option<Self> {
        let second =
            Self::try_connect(u32::try_from(window.get_window_handle() as usize).ok()?).ok()?;
        let (connection, messages) = (Arc::clone(&second.connection), messages.clone());
        std::thread::spawn(move || {
            while let Ok(event) = connection.wait_for_event() {
                if translate(event).into_iter().any(|message| messages.send(message).is_err()) {
                    break;
                }
            }
        });
        Some(second)
    }

    fn try_connect(window: u32) -> Fallible<Self> {
        let connection = RustConnection::connect(None)?.0;
        connection.xinput_xi_query_version(2, 0)?.reply()?;
        // Only one client can select core button events, and minifb has. These take their place.
        let mask =
            vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE | XIEventMask::MOTION];
        connection
            .xinput_xi_select_events(
                window,
                &[xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask }],
            )?
            .check()?;
        let wanted = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::FOCUS_CHANGE
            | EventMask::LEAVE_WINDOW;
        connection.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().event_mask(wanted),
        )?;

        let min_size = Some((Viewport::SMALLEST.width as i32, Viewport::SMALLEST.height as i32));
        WmSizeHints { min_size, ..WmSizeHints::new() }.set_normal_hints(&connection, window)?;
        connection.change_property8(
            PropMode::REPLACE,
            window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            b"spiel9\0spiel9\0",
        )?;
        let icon_property = connection.intern_atom(false, b"_NET_WM_ICON")?.reply()?.atom;
        let icon = [vec![icon::SIZE as u32; 2], icon::pixels()].concat();
        connection.change_property32(
            PropMode::REPLACE,
            window,
            icon_property,
            AtomEnum::CARDINAL,
            &icon,
        )?;

        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?;
        let depth = connection.get_geometry(window)?.reply()?.depth;
        Ok(Self { connection: Arc::new(connection), window, context, depth })
    }

    /// `None` if the server wants its pixels in an unusual form.
    pub fn present(&self, canvas: &Canvas, areas: &[IntRect]) -> Option<()> {
        let setup = self.connection.setup();
        let format = setup.pixmap_formats.iter().find(|format| format.depth == self.depth)?;
        if self.depth != 24
            || format.bits_per_pixel != 32
            || setup.image_byte_order != ImageOrder::LSB_FIRST
        {
            return None;
        }
        let most_bytes = self.connection.maximum_request_bytes().min(1 << 18) - 64;
        for area in areas {
            let (left, width) = (area.x() as usize, area.width() as usize);
            let rows_per_request = (most_bytes / (4 * width)).max(1);
            for top in (area.top() as usize..area.bottom() as usize).step_by(rows_per_request) {
                let height = rows_per_request.min(area.bottom() as usize - top);
                let mut bytes = Vec::with_capacity(4 * width * height);
                for row in canvas.pixels().chunks(canvas.viewport().width).skip(top).take(height) {
                    bytes.extend(
                        row[left..left + width].iter().flat_map(|pixel| pixel.to_le_bytes()),
                    );
                }
                let (window, context) = (self.window, self.context);
                self.connection
                    .put_image(
                        ImageFormat::Z_PIXMAP,
                        window,
                        context,
                        width as u16,
                        height as u16,
                        left as i16,
                        top as i16,
                        0,
                        self.depth,
                        &bytes,
                    )
                    .ok()?;
            }
        }
        self.connection.flush().ok()
    }
}

fn translate(event: Event) -> Vec<Message> {
    // Places come as fixed-point numbers with sixteen binary places.
    let pointer = |event: &xinput::ButtonPressEvent| {
        Input::Pointer(Some((event.event_x as f32 / 65536.0, event.event_y as f32 / 65536.0)))
    };
    let inputs = match event {
        Event::XinputButtonPress(press) => match press.detail {
            1 => vec![pointer(&press), Input::Click],
            4 => vec![pointer(&press), Input::Wheel(-1)],
            5 => vec![pointer(&press), Input::Wheel(1)],
            _ => Vec::new(),
        },
        Event::XinputButtonRelease(release) if release.detail == 1 => vec![Input::Release],
        Event::XinputMotion(motion) => vec![pointer(&motion)],
        Event::LeaveNotify(_) => vec![Input::Pointer(None)],
        Event::Expose(expose) if expose.count == 0 => return vec![Message::Wake, Message::Exposed],
        _ => return vec![Message::Wake],
    };
    inputs.into_iter().map(|input| Message::App(app::Event::Input(input))).collect()
}

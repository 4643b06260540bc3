//! Gives the Windows program file its icon.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new().set_icon("packaging/icon.ico").compile()?;
    }
    Ok(())
}

//! Both folders are embedded whole, so a new file in either must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=assets/locales");
}

//! Compiles the protos without protoc.
//!
//! Replies also get their JSON form and its OpenAPI schema here, so that REST cannot drift from
//! gRPC.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

use prost_reflect::{DescriptorPool, FieldDescriptor, Kind};
use tonic_prost_build::{Builder, Config};

/// Optional fields that REST shows as null, where others are left out.
const NULLABLE: [&str; 2] = ["best_guess_count", "last_result_at"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=wordhall");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let mut compiler = protox::Compiler::new(["."])?;
    compiler.include_imports(true).include_source_info(true);
    let packages = packages()?;
    let file_of = |name| format!("wordhall/{name}/v1/{name}.proto");
    compiler.open_files(packages.iter().map(file_of))?;
    let module_of = |name| format!("{name}: \"wordhall.{name}.v1\",");
    let modules: String = packages.iter().map(module_of).collect();
    std::fs::write(
        out.join("packages.rs"),
        format!("packages! {{ {modules} }}"),
    )?;
    std::fs::write(
        out.join("descriptors.bin"),
        compiler.encode_file_descriptor_set(),
    )?;

    let pool = compiler.descriptor_pool();
    std::fs::write(out.join("methods.rs"), method_table(&pool)?)?;
    let mut config = Config::new();
    config.enable_type_names();
    with_json(tonic_prost_build::configure().build_transport(false), &pool)
        .codec_path("crate::codec::Codec")
        .compile_fds_with_config(compiler.file_descriptor_set(), config)?;
    Ok(())
}

/// Each folder of `wordhall` is a package, with one file.
fn packages() -> Result<Vec<String>, Box<dyn Error>> {
    let mut names = Vec::new();
    for folder in std::fs::read_dir("wordhall")? {
        names.push(folder?.file_name().display().to_string());
    }
    names.sort();
    Ok(names)
}

fn method_table(pool: &DescriptorPool) -> Result<String, Box<dyn Error>> {
    let internal = pool
        .get_extension_by_name("wordhall.common.v1.internal")
        .ok_or("the internal option is gone")?;
    let takes_key = pool
        .get_extension_by_name("wordhall.common.v1.takes_key")
        .ok_or("the takes_key option is gone")?;
    let mut paths_with_keys = Vec::new();
    let mut table = String::from("pub const METHODS: &[Method] = &[");
    for service in pool.services() {
        for method in service.methods() {
            let options = method.method_descriptor_proto().options.as_ref();
            if method.options().has_extension(&takes_key) {
                paths_with_keys.push(format!("/{}/{}", service.full_name(), method.name()));
            }
            write!(
                table,
                "Method {{ path: \"/{}/{}\", idempotent: {}, internal: {} }},",
                service.full_name(),
                method.name(),
                options.is_some_and(|options| options.idempotency_level.is_some()),
                method.options().has_extension(&internal),
            )?;
        }
    }
    write!(
        table,
        "]; pub const METHODS_WITH_KEYS: &[&str] = &{paths_with_keys:?};"
    )?;
    Ok(table)
}

fn with_json(mut builder: Builder, pool: &DescriptorPool) -> Builder {
    let derive = |full_name: &str, case: &str| {
        let schema_name = full_name.replace("wordhall.", "").replace(".v1.", "::");
        format!(
            "#[derive(serde::Serialize, utoipa::ToSchema)] #[serde(rename_all = {case:?})] #[schema(as = {schema_name})]"
        )
    };
    for item in pool
        .all_enums()
        .filter(|item| item.package_name().starts_with("wordhall"))
    {
        let attributes = derive(item.full_name(), "snake_case") + " #[derive(serde::Deserialize)]";
        builder = builder.enum_attribute(format!(".{}", item.full_name()), attributes);
    }
    for message in pool
        .all_messages()
        .filter(|message| message.package_name().starts_with("wordhall"))
    {
        if message.name().ends_with("Request") || message.is_map_entry() {
            continue;
        }
        builder = builder.message_attribute(
            format!(".{}", message.full_name()),
            derive(message.full_name(), "camelCase"),
        );
        for field in message.fields() {
            builder =
                builder.field_attribute(format!(".{}", field.full_name()), json_attributes(&field));
        }
    }
    builder
}

fn json_attributes(field: &FieldDescriptor) -> String {
    let optional = field.field_descriptor_proto().proto3_optional();
    let omit = r#"#[serde(skip_serializing_if = "Option::is_none")] #[schema(nullable = false)]"#;
    match field.kind() {
        _ if NULLABLE.contains(&field.name()) => "#[schema(required)]".into(),
        // Every game's play shows these fields as its own.
        Kind::Message(item) if item.full_name() == "wordhall.daily.v1.Standing" => {
            "#[serde(flatten)] #[schema(value_type = crate::daily::v1::Standing)]".into()
        }
        _ if field.is_list() && field.name() == "answer" => {
            r#"#[serde(skip_serializing_if = "Vec::is_empty")]"#.into()
        }
        Kind::Enum(item) if field.is_list() => format!(
            r#"#[serde(serialize_with = "crate::json::names::<{0}, _>")] #[schema(value_type = Vec<{0}>)]"#,
            item.name()
        ),
        Kind::Enum(item) if optional => format!(
            r#"{omit} #[serde(serialize_with = "crate::json::name::<{0}, _>")] #[schema(value_type = Option<{0}>)]"#,
            item.name()
        ),
        Kind::Enum(item) => {
            format!(
                r#"#[serde(serialize_with = "crate::json::name::<{0}, _>")] #[schema(value_type = {0})]"#,
                item.name()
            )
        }
        _ if optional => omit.into(),
        // JavaScript's numbers stop at 53 bits.
        Kind::Uint64 => {
            r#"#[serde(serialize_with = "crate::json::decimal")] #[schema(value_type = String)]"#
                .into()
        }
        Kind::Message(_) if !field.is_list() && !field.is_map() => {
            "#[schema(required, nullable = false)]".into()
        }
        _ => String::new(),
    }
}

//! Turns one of the client's modules into a function that can share a file with others.
//! assets/bundles.js runs it.

use std::fmt::Write;

use anyhow::{Context, bail, ensure};
use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_ast::ast::{ImportDeclaration, ImportDeclarationSpecifier, Statement};
use oxc_parser::Parser;
use oxc_semantic::{Semantic, SemanticBuilder, SymbolId};
use oxc_span::{GetSpan, SourceType, Span};
use url::Url;

pub struct Module {
    /// The paths of those that it imports at once.
    pub imports: Vec<String>,
    pub function: String,
}

/// The changes to a module's text.
struct Rewrite<'a> {
    path: &'a str,
    semantic: &'a Semantic<'a>,
    replacements: Vec<(Span, String)>,
    imports: Vec<String>,
    exports: Vec<String>,
}

impl Module {
    /// `path` is under the assets' folder.
    pub fn parse(path: &str, source: &str) -> anyhow::Result<Self> {
        let allocator = Allocator::default();
        let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
        ensure!(parsed.diagnostics.is_empty(), "{path} has a syntax error");
        let semantic = SemanticBuilder::new()
            .with_build_nodes(true)
            .build(&parsed.program)
            .semantic;
        let mut rewrite = Rewrite {
            path,
            semantic: &semantic,
            replacements: Vec::new(),
            imports: Vec::new(),
            exports: Vec::new(),
        };
        for statement in &parsed.program.body {
            rewrite.statement(statement)?;
        }
        for comment in &parsed.program.comments {
            rewrite.replace(comment.span, "");
        }
        for node in semantic.nodes().iter() {
            match node.kind() {
                AstKind::ImportExpression(call) => rewrite.replace(
                    Span::sized(call.span.start, "import".len() as u32),
                    "$module.load",
                ),
                AstKind::ImportMeta(meta) => rewrite.replace(meta.span, "$module"),
                _ => {}
            }
        }
        rewrite.finish(source)
    }
}

impl Rewrite<'_> {
    fn statement(&mut self, statement: &Statement) -> anyhow::Result<()> {
        match statement {
            Statement::ImportDeclaration(import) => self.import(import)?,
            Statement::ExportDeclaration(export) => {
                let declaration = export.declaration.span();
                self.replace(Span::new(export.span.start, declaration.start), "");
                let scoping = self.semantic.scoping();
                for symbol in scoping.iter_bindings_in(scoping.root_scope_id()) {
                    if declaration.contains_inclusive(scoping.symbol_span(symbol)) {
                        self.exports.push(scoping.symbol_name(symbol).into());
                    }
                }
            }
            _ if statement.is_module_declaration() => bail!(
                "{} may export only by `export` before a declaration",
                self.path
            ),
            _ => {}
        }
        Ok(())
    }

    fn import(&mut self, import: &ImportDeclaration) -> anyhow::Result<()> {
        let namespace = format!("${}", self.imports.len());
        let url = Url::parse("file:///")?
            .join(self.path)?
            .join(&import.source.value)?;
        self.imports.push(url.path().trim_start_matches('/').into());
        self.replace(import.span, "");
        for specifier in import.specifiers.iter().flatten() {
            let expression = match specifier {
                ImportDeclarationSpecifier::ImportSpecifier(named) => {
                    format!("{namespace}.{}", named.imported)
                }
                ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => namespace.clone(),
                ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => {
                    bail!("{} has a default import", self.path)
                }
            };
            self.replace_uses(specifier.local().symbol_id(), &expression);
        }
        Ok(())
    }

    /// Each use reads the other module's export afresh, as an import does.
    fn replace_uses(&mut self, symbol: SymbolId, expression: &str) {
        let nodes = self.semantic.nodes();
        for reference in self.semantic.symbol_references(symbol) {
            let span = nodes.kind(reference.node_id()).span();
            match nodes.parent_kind(reference.node_id()) {
                AstKind::ObjectProperty(property) if property.shorthand => {
                    let name = self.semantic.scoping().symbol_name(symbol);
                    self.replace(span, &format!("{name}: {expression}"));
                }
                _ => self.replace(span, expression),
            }
        }
    }

    fn replace(&mut self, span: Span, text: &str) {
        self.replacements.push((span, text.into()));
    }

    fn finish(mut self, source: &str) -> anyhow::Result<Module> {
        self.exports.sort();
        let getters = self
            .exports
            .iter()
            .map(|name| format!("{name}: () => {name}"));
        let mut function = format!(
            "($module) => {{\n$module.export({{{}}});\n",
            Vec::from_iter(getters).join(", ")
        );
        for (number, path) in self.imports.iter().enumerate() {
            writeln!(function, "const ${number} = $module.import({path:?});")?;
        }
        self.replacements.sort_by_key(|(span, _)| span.start);
        let mut copied = 0;
        for (span, text) in &self.replacements {
            // A comment may lie inside an import.
            if let Some(kept) = source.get(copied..span.start as usize) {
                function += kept;
                function += text;
                copied = span.end as usize;
            }
        }
        function += source.get(copied..).context("a module was cut short")?;
        Ok(Module {
            imports: self.imports,
            function: function + "}",
        })
    }
}

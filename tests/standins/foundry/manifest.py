"""Reads the modules installed in a data folder, refusing any that Foundry would not load."""

import json
import re

FIELDS = {
    *("id", "title", "description", "version", "authors", "url", "license", "readme", "bugs", "changelog", "flags"),
    *("media", "compatibility", "scripts", "esmodules", "styles", "languages", "packs", "packFolders"),
    *("relationships", "socket", "manifest", "download", "protected", "exclusive", "persistentStorage"),
}


class ManifestError(Exception):
    pass


def faults(manifest, folder, generation):
    yield from (f"unknown field {name}" for name in sorted(set(manifest) - FIELDS))
    yield from (
        f"{name} must be text" for name in ("id", "title", "version") if not isinstance(manifest.get(name), str)
    )
    if manifest.get("id") != folder.name or not re.fullmatch(r"[a-z0-9-]+", folder.name):
        yield "id must be lowercase and equal the folder's name"
    if re.search(r"""['"<>&]""", str(manifest.get("version"))):
        yield "version has a forbidden character"
    limits = manifest.get("compatibility", {})
    if not all(isinstance(limit, str) for limit in limits.values()):
        yield "compatibility values must be text"
    elif not int(limits.get("minimum", "0").split(".")[0]) <= generation <= int(limits.get("maximum", "99")[:2]):
        yield f"not compatible with Foundry {generation}"
    files = [*manifest.get("scripts", []), *manifest.get("esmodules", []), *manifest["styles"]]
    for language in manifest.get("languages", []):
        if not {"lang", "path"} <= set(language):
            yield "a language needs lang and path"
        files.append(language.get("path", ""))
    yield from (f"missing file {name}" for name in files if not (folder / name).is_file())
    for pack in manifest.get("packs", []):
        if not {"name", "label", "type"} <= set(pack) or "." in pack["name"]:
            yield "a pack needs a label, a type and a name without periods"
        elif not (folder / pack.get("path", f"packs/{pack['name']}")).is_dir():
            yield f"missing pack {pack['name']}"


def installed_modules(modules_folder, generation, system):
    manifests = []
    for folder in sorted(path for path in modules_folder.glob("*") if path.is_dir()):
        try:
            manifest = json.loads((folder / "module.json").read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            raise ManifestError(f"{folder.name}: {error}") from error
        manifest["styles"] = [s["src"] if isinstance(s, dict) else s for s in manifest.get("styles", [])]
        if found := list(faults(manifest, folder, generation)):
            raise ManifestError(f"{folder.name}: {'; '.join(found)}")
        systems = [entry["id"] for entry in manifest.get("relationships", {}).get("systems", [])]
        if not systems or system in systems:
            manifests.append(manifest)
    return manifests

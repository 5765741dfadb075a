load(":libraries.bzl", "libraries")

package(default_visibility = ["//:__subpackages__"])

exports_files([
    "dist/NOTICES",
    "dist/pack.sh",
    "embed.sh",
    "run_python.sh",
])

# See package_library in cc.bzl.
config_setting(
    name = "separate",
    define_values = {"tiltcheck_joined": "false"},
)

libraries()

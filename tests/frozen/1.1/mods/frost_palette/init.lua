exile.patch.biome("base:bleached_bone_canyon", {
  light = "#e4f2ff",
  tiles = {
    floor = { base = "#a9c0d0" },
    wall = { base = "#9db8cc", side = "#33445a" },
    path = { base = "#7f93a6" },
  },
})

-- Change a colour, and watch the game. Try "#60c0ff" for the light.
exile.patch.biome("base:bleached_bone_canyon", {
  light = "#ff7060",
  ambient = "#802038",
  tiles = {
    floor = { base = "#a06858" },
    path = { base = "#703838" },
  },
})

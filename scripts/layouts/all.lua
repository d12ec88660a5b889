-- The layouts, by name.

return {
  canyon = require("layouts.canyon"),
  glades = require("layouts.glades"),
  halls = require("layouts.halls"),
  islands = require("layouts.islands"),
  lair = require("layouts.lair"),
  tunnels = require("layouts.tunnels"),
}

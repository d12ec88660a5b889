-- How the engine marks the world: the game's look, and what the player's options change in it.

local screen = require("interface.kit.screen")

local CAMERA_LEAD = 0.16
local UNEXPLORED_LIGHT = 0.62
-- With more tiles than this across the screen, the player has zoomed out.
local FITTED_TILES = 21

---@param style exile.WorldStyle
local function set_look(style)
  style.plates.when = "hurt"
  -- The HUD places and frames the map itself.
  style.map.visible = false
  style.map.edge = "#b8d8ff"
  ui.set_world_style(style)
end

set_look(ui.world_style)

---The options as they were last applied. A mod's own changes to the style stay until one of these changes.
---@type table<string, any>
local applied = { text_scale = 1, numbers = true, flashes = 1, contrast = false, prompt = true }

---@type table<string, fun(style: exile.WorldStyle, value: any, old: any)>
local APPLY = {
  text_scale = function(style, scale, old)
    for _, sized in ipairs({ style.labels, style.numbers }) do
      sized.size = sized.size * scale / old
    end
    style.numbers.critical_size = style.numbers.critical_size * scale / old
    style.plates.name_size = style.plates.name_size * scale / old
  end,
  numbers = function(style, is_shown)
    style.numbers.visible = is_shown
  end,
  flashes = function(style, strength)
    style.flashes = strength
  end,
  contrast = function(style, is_on)
    style.telegraph = is_on and "base:telegraph_contrast" or nil
  end,
  lead = function(style, is_on)
    style.camera_lead = is_on and CAMERA_LEAD or 0
  end,
  prompt = function(style, is_shown)
    style.labels.prompt = is_shown
  end,
  land = function(style, is_shown)
    style.unexplored = is_shown and UNEXPLORED_LIGHT or 0
  end,
}

---@param view exile.Summary
return function(view)
  local wanted = {
    text_scale = screen.text_scale,
    numbers = not ui.recall("no_numbers"),
    flashes = ui.recall("soft_flashes") and 0.25 or 1,
    contrast = ui.recall("contrast_telegraphs") == true,
    lead = not ui.recall("no_camera_lead"),
    prompt = not view.shown.base_counter,
    -- Unexplored land costs pixels, so low quality shows it only where there would be little else.
    land = view.width > FITTED_TILES * view.tile_length or ui.options.quality ~= "low",
  }
  for name, value in pairs(wanted) do
    if applied[name] ~= value then
      local style = ui.world_style
      APPLY[name](style, value, applied[name])
      ui.set_world_style(style)
      applied[name] = value
    end
  end
end

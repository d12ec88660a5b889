-- The controls of the settings' rows. Each function returns one, which draws itself in a box and acts when it is used.

local buttons = require("interface.kit.buttons")

---@alias base.Option fun(box: base.Box)

local options = {}

---@param name string One of the engine's options.
---@param min integer
---@param max integer
---@return base.Option
function options.percent(name, min, max)
  return function(box)
    local value = buttons.slider(name, box, ui.options[name], { min = min, max = max, step = 10 })
    if value ~= ui.options[name] then
      ui.set_option(name, value)
    end
  end
end

---@param name string One of the engine's options.
---@return base.Option
function options.switch(name)
  return function(box)
    if buttons.switch(box, ui.options[name]) then
      ui.set_option(name, not ui.options[name])
    end
  end
end

---A switch that the interface stores itself.
---@param name string
---@param is_inverted boolean? Whether it is on while nothing is remembered.
---@return base.Option
function options.remembered_switch(name, is_inverted)
  return function(box)
    if buttons.switch(box, (ui.recall(name) == true) ~= (is_inverted == true)) then
      ui.remember(name, not ui.recall(name))
    end
  end
end

---One of several values.
---@param list fun(): { id: any, name: string, is_literal: boolean? }[]
---@param get fun(): any
---@param set fun(id: any)
---@return base.Option
function options.choice(list, get, set)
  return function(box)
    local values, current = list(), 1
    for index, value in ipairs(values) do
      current = value.id == get() and index or current
    end
    local step = buttons.stepper(box, values[current].name, values[current].is_literal)
    if step then
      set(values[(current - 1 + step) % #values + 1].id)
    end
  end
end

return options

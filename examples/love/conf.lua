---@param settings table
function love.conf(settings)
    settings.identity = "throng-lane"
    settings.version = "11.4"
    settings.window.title = "Throng: the lane"
    settings.window.width, settings.window.height = 1280, 720
    settings.window.resizable, settings.window.minwidth, settings.window.minheight = true, 1000, 560
    settings.window.msaa = 4
    settings.modules.audio, settings.modules.sound, settings.modules.physics = false, false, false
end

#include "tests/pack/vulkan_device.h"

#include "core/base/diagnostic.h"

#include <fmt/format.h>

namespace nacre::test {
namespace {

/// The call that earned it is not carried out.
VkBool32 noteComplaint(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                       const VkDebugUtilsMessengerCallbackDataEXT* message, void* complaints) {
    *static_cast<std::string*>(complaints) += fmt::format("{}\n", message->pMessage);
    return VK_TRUE;
}

/// It has one queue family and one type of memory, which the processor can read.
VkPhysicalDevice findLavapipe(VkInstance instance) {
    std::uint32_t count = 0;
    vkEnumeratePhysicalDevices(instance, &count, nullptr);
    std::vector<VkPhysicalDevice> devices(count);
    vkEnumeratePhysicalDevices(instance, &count, devices.data());
    for (VkPhysicalDevice device : devices) {
        VkPhysicalDeviceProperties properties{};
        vkGetPhysicalDeviceProperties(device, &properties);
        if (properties.vendorID == VK_VENDOR_ID_MESA && properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) {
            return device;
        }
    }
    throw Error({}, "Mesa's lavapipe is not installed");
}

} // namespace

VulkanDevice::CleanUp::~CleanUp() {
    std::ranges::for_each(m_steps.rbegin(), m_steps.rend(), [](const std::function<void()>& step) { step(); });
}

VulkanDevice::VulkanDevice() {
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
    const VkPhysicalDeviceFeatures features{.textureCompressionBC = VK_TRUE};
    const VkPhysicalDeviceVulkan13Features newer{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                 .dynamicRendering = VK_TRUE};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &newer,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .pEnabledFeatures = &features};
    check(vkCreateDevice(findLavapipe(makeInstance()), &info, nullptr, &m_device));
    m_cleanUp.add([this] { vkDestroyDevice(m_device, nullptr); });
    vkGetDeviceQueue(m_device, 0, 0, &m_queue);
    m_commands = make(vkCreateCommandPool, vkDestroyCommandPool, {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO});
}

VkInstance VulkanDevice::makeInstance() {
    const char* const layer = "VK_LAYER_KHRONOS_validation";
    const char* const extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info{
        VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, nullptr, 0, &application, 1, &layer, 1, &extension};
    VkInstance instance = VK_NULL_HANDLE;
    if (vkCreateInstance(&info, nullptr, &instance) != VK_SUCCESS) {
        throw Error({}, "Vulkan does not start: install Mesa's lavapipe and Khronos's validation layer");
    }
    m_cleanUp.add([instance] { vkDestroyInstance(instance, nullptr); });

    const VkDebugUtilsMessengerCreateInfoEXT listener{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
        .pfnUserCallback = noteComplaint,
        .pUserData = &m_complaints};
    const auto listen = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT"));
    const auto stopListening = reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(instance, "vkDestroyDebugUtilsMessengerEXT"));
    VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
    check(listen(instance, &listener, nullptr, &messenger));
    m_cleanUp.add([=] { stopListening(instance, messenger, nullptr); });
    return instance;
}

void VulkanDevice::check(VkResult result) const {
    if (result != VK_SUCCESS) {
        throw Error({}, fmt::format("Vulkan failed with {}: {}", fmt::underlying(result), m_complaints));
    }
}

VkDeviceMemory VulkanDevice::allocate(const VkMemoryRequirements& needs) {
    return make(vkAllocateMemory, vkFreeMemory, {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size});
}

VulkanBuffer VulkanDevice::buffer(ByteView bytes, VkBufferUsageFlags usage) {
    VkBuffer made = make(vkCreateBuffer, vkDestroyBuffer,
                         {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = bytes.size(), .usage = usage});
    VkMemoryRequirements needs{};
    vkGetBufferMemoryRequirements(m_device, made, &needs);
    VkDeviceMemory memory = allocate(needs);
    check(vkBindBufferMemory(m_device, made, memory, 0));
    void* mapped = nullptr;
    check(vkMapMemory(m_device, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
    const std::span content(static_cast<std::uint8_t*>(mapped), bytes.size());
    std::ranges::copy(bytes, content.begin());
    return {made, content};
}

VulkanImage VulkanDevice::image(const VkImageCreateInfo& info, VkImageAspectFlags aspects, VkImageLayout layout) {
    VkImage made = make(vkCreateImage, vkDestroyImage, info);
    VkMemoryRequirements needs{};
    vkGetImageMemoryRequirements(m_device, made, &needs);
    check(vkBindImageMemory(m_device, made, allocate(needs), 0));
    const VkImageSubresourceRange whole{aspects, 0, info.mipLevels, 0, info.arrayLayers};
    VkImageView view = make(vkCreateImageView, vkDestroyImageView,
                            {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                             .image = made,
                             .viewType = info.arrayLayers > 1 ? VK_IMAGE_VIEW_TYPE_CUBE : VK_IMAGE_VIEW_TYPE_2D,
                             .format = info.format,
                             .subresourceRange = whole});
    const VulkanImage result{made, view, info.format, {info.extent.width, info.extent.height}, info.samples, whole};
    transition(result, VK_IMAGE_LAYOUT_UNDEFINED, layout);
    return result;
}

void VulkanDevice::transition(const VulkanImage& image, VkImageLayout from, VkImageLayout to) {
    const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                       .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                       .oldLayout = from,
                                       .newLayout = to,
                                       .image = image.handle,
                                       .subresourceRange = image.whole};
    run([&](VkCommandBuffer commands) {
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                             nullptr, 0, nullptr, 1, &barrier);
    });
}

void VulkanDevice::run(const std::function<void(VkCommandBuffer)>& record) {
    const VkCommandBufferAllocateInfo one{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = m_commands, .commandBufferCount = 1};
    VkCommandBuffer commands = VK_NULL_HANDLE;
    check(vkAllocateCommandBuffers(m_device, &one, &commands));
    const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(vkBeginCommandBuffer(commands, &begin));
    record(commands);
    check(vkEndCommandBuffer(commands));
    const VkSubmitInfo submission{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    check(vkQueueSubmit(m_queue, 1, &submission, VK_NULL_HANDLE));
    check(vkQueueWaitIdle(m_queue));
}

} // namespace nacre::test

#include "tests/pack/vulkan_renderer.h"

#include "core/base/diagnostic.h"

#include <cstring>

namespace nacre::test {
namespace {

constexpr std::uint32_t setCount = 3;
constexpr VkImageAspectFlags depthAndStencil = VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
constexpr VkImageLayout forUpload = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
constexpr VkImageLayout forSampling = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
constexpr VkImageLayout forReadBack = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;

struct Attachments {
    VulkanImage color; ///< One of the two may be missing.
    VulkanImage depth;
    bool isTopDown = false;

    const VulkanImage& either() const { return color.handle != VK_NULL_HANDLE ? color : depth; }
    std::uint32_t colorCount() const { return color.handle != VK_NULL_HANDLE ? 1 : 0; }
    bool hasStencil() const { return depth.format == VK_FORMAT_D24_UNORM_S8_UINT; }
};

template <typename Items>
std::uint32_t countOf(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
}

template <typename Item>
const Item* findByName(const std::vector<Item>& items, const std::string& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

VkDescriptorType typeOf(const Resource& resource) {
    return resource.kind == ResourceKind::Texture ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
                                                  : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
}

/// Vulkan clips depth to 0..1, and the frame's matrix is for OpenGL's -1..1.
Bytes withVulkanDepth(UniformBlock block) {
    if (block.name == FrameBlock::name) {
        glm::mat4 squeeze(1);
        squeeze[2][2] = squeeze[3][2] = 0.5F;
        glm::mat4 viewProjection;
        std::memcpy(&viewProjection, block.bytes.data(), sizeof viewProjection);
        viewProjection = squeeze * viewProjection;
        std::memcpy(block.bytes.data(), &viewProjection, sizeof viewProjection);
    }
    return std::move(block.bytes);
}

VkPipelineColorBlendAttachmentState blendingOf(const RenderState& state) {
    VkPipelineColorBlendAttachmentState blending{.blendEnable = state.blend != Blend::Opaque,
                                                 .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
                                                 .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
                                                 .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
                                                 .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
                                                 .colorWriteMask = state.colorWrite ? 0xFU : 0};
    if (state.blend == Blend::Additive) {
        blending.dstColorBlendFactor = VK_BLEND_FACTOR_ONE;
    } else if (state.blend == Blend::Multiply) {
        blending.srcColorBlendFactor = VK_BLEND_FACTOR_DST_COLOR;
        blending.srcAlphaBlendFactor = VK_BLEND_FACTOR_ZERO;
        blending.dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE;
    }
    return blending;
}

VkPipelineDepthStencilStateCreateInfo testsOf(const RenderState& state) {
    const Stencil& stencil = state.stencil;
    const VkStencilOpState face{static_cast<VkStencilOp>(stencil.onFail),
                                static_cast<VkStencilOp>(stencil.onPass),
                                static_cast<VkStencilOp>(stencil.onDepthFail),
                                static_cast<VkCompareOp>(stencil.test),
                                stencil.readMask,
                                stencil.writeMask,
                                stencil.reference};
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
            .depthTestEnable = VK_TRUE,
            .depthWriteEnable = state.depthWrite,
            .depthCompareOp = static_cast<VkCompareOp>(state.depthTest),
            .stencilTestEnable = stencil.isUsed(),
            .front = face,
            .back = face};
}

VkPipelineRasterizationStateCreateInfo rasterizationOf(const RenderState& state, bool isTopDown) {
    constexpr std::array<VkCullModeFlags, 3> modes{VK_CULL_MODE_BACK_BIT, VK_CULL_MODE_NONE, VK_CULL_MODE_FRONT_BIT};
    constexpr float depthSteps = 1 << 24;
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
            .cullMode = modes.at(static_cast<std::size_t>(state.cull)),
            .frontFace = isTopDown ? VK_FRONT_FACE_COUNTER_CLOCKWISE : VK_FRONT_FACE_CLOCKWISE,
            .depthBiasEnable = VK_TRUE,
            .depthBiasConstantFactor = state.depthBias * depthSteps,
            .depthBiasSlopeFactor = state.slopeBias,
            .lineWidth = 1};
}

VkResult createPipeline(VkDevice device, const VkGraphicsPipelineCreateInfo* info, const VkAllocationCallbacks*,
                        VkPipeline* pipeline) {
    return vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, info, nullptr, pipeline);
}

/// One buffer for each input that the program reads.
struct VertexLayout {
    std::vector<VkVertexInputBindingDescription> bindings;
    std::vector<VkVertexInputAttributeDescription> attributes;
    std::vector<VkBuffer> buffers;
    std::uint32_t instances = 1;
};

class Renderer {
public:
    Renderer(VulkanDevice& device, const Reflections& reflections) : m_device(device), m_reflections(reflections) {}

    VulkanImage target(glm::ivec2 size, VkFormat format, int samples = 1) {
        const bool hasStencil = format == VK_FORMAT_D24_UNORM_S8_UINT;
        const bool isDepth = hasStencil || format == VK_FORMAT_X8_D24_UNORM_PACK32;
        const VkImageUsageFlags usage = isDepth ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                                : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        const VkImageAspectFlags aspect = isDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
        return m_device.image({.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = format,
                               .extent = {static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y), 1},
                               .mipLevels = 1,
                               .arrayLayers = 1,
                               .samples = static_cast<VkSampleCountFlagBits>(samples),
                               .usage = usage | VK_IMAGE_USAGE_SAMPLED_BIT},
                              hasStencil ? depthAndStencil : aspect, VK_IMAGE_LAYOUT_GENERAL);
    }

    /// Later draws read `image` by this name.
    void share(const std::string& name, const VulkanImage& image) {
        m_device.transition(image, VK_IMAGE_LAYOUT_GENERAL, forSampling);
        m_images[name] = {sampler({Wrap::Clamp, Wrap::Clamp}, name == shadowMapName), image.view, forSampling};
    }

    VulkanImage drawScene(const Frame& frame, VkFormat format, int samples, bool isTopDown) {
        if (const std::optional<ShadowPass>& shadow = frame.shadow) {
            const Attachments map{.depth = target(glm::ivec2(shadow->side), VK_FORMAT_X8_D24_UNORM_PACK32)};
            drawPass(map, shadow->shared, shadow->draws);
            share(shadowMapName, map.depth);
        }
        const Attachments scene{target(frame.size, format, samples),
                                target(frame.size, VK_FORMAT_D24_UNORM_S8_UINT, samples), isTopDown};
        drawPass(scene, frame.shared, frame.draws);
        return scene.color;
    }

    void drawPass(const Attachments& into, const Bindings& shared, const std::vector<Draw>& draws) {
        const auto cleared = [](const VulkanImage& image, VkClearValue value) {
            return VkRenderingAttachmentInfo{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                             .imageView = image.view,
                                             .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
                                             .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                             .clearValue = value};
        };
        const VkRenderingAttachmentInfo color = cleared(into.color, {});
        const VkRenderingAttachmentInfo depth = cleared(into.depth, {.depthStencil = {1, 0}});
        const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                        .renderArea = {{}, into.either().size},
                                        .layerCount = 1,
                                        .colorAttachmentCount = into.colorCount(),
                                        .pColorAttachments = &color,
                                        .pDepthAttachment = &depth,
                                        .pStencilAttachment = into.hasStencil() ? &depth : nullptr};
        m_device.run([&](VkCommandBuffer commands) {
            vkCmdBeginRendering(commands, &rendering);
            for (const Draw& draw : draws) {
                record(commands, into, shared, draw);
            }
            vkCmdEndRendering(commands);
        });
    }

    template <typename Value>
    std::vector<Value> read(const VulkanImage& image, std::size_t valuesPerTexel) {
        std::vector<Value> values(valuesPerTexel * image.size.width * image.size.height);
        const VulkanBuffer buffer = m_device.buffer(bytesOf(values), VK_BUFFER_USAGE_TRANSFER_DST_BIT);
        const VkBufferImageCopy whole{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                      .imageExtent = {image.size.width, image.size.height, 1}};
        m_device.transition(image, VK_IMAGE_LAYOUT_GENERAL, forReadBack);
        m_device.run([&](VkCommandBuffer commands) {
            vkCmdCopyImageToBuffer(commands, image.handle, forReadBack, buffer.handle, 1, &whole);
        });
        std::memcpy(values.data(), buffer.bytes.data(), buffer.bytes.size());
        return values;
    }

private:
    VkSampler sampler(const Sampler& settings, bool compares = false) {
        constexpr std::array modes{VK_SAMPLER_ADDRESS_MODE_REPEAT, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                                   VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT};
        return m_device.make(vkCreateSampler, vkDestroySampler,
                             {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                              .magFilter = settings.filter == Filter::Nearest ? VK_FILTER_NEAREST : VK_FILTER_LINEAR,
                              .minFilter = VK_FILTER_LINEAR,
                              .mipmapMode = VK_SAMPLER_MIPMAP_MODE_LINEAR,
                              .addressModeU = modes.at(static_cast<std::size_t>(settings.wrapU)),
                              .addressModeV = modes.at(static_cast<std::size_t>(settings.wrapV)),
                              .compareEnable = compares,
                              .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL,
                              .maxLod = VK_LOD_CLAMP_NONE});
    }

    VkImageView upload(const Blob& ktx2) {
        const Texture texture = orThrow(readKtx2(ktx2));
        const VulkanImage image =
            m_device.image({.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                            .flags = texture.faces > 1 ? VkFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
                            .imageType = VK_IMAGE_TYPE_2D,
                            .format = static_cast<VkFormat>(texture.format->format),
                            .extent = {texture.levels[0].width, texture.levels[0].height, 1},
                            .mipLevels = countOf(texture.levels),
                            .arrayLayers = texture.faces,
                            .samples = VK_SAMPLE_COUNT_1_BIT,
                            .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT},
                           VK_IMAGE_ASPECT_COLOR_BIT, forUpload);
        // The file as it stands is the staging buffer.
        const VulkanBuffer file = m_device.buffer(bytesOf(ktx2), VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
        m_device.run([&](VkCommandBuffer commands) {
            for (std::uint32_t number = 0; const TextureLevel& level : texture.levels) {
                const VkBufferImageCopy copy{
                    .bufferOffset = static_cast<VkDeviceSize>(level.texels - ktx2.data.get()),
                    .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, number++, 0, texture.faces},
                    .imageExtent = {level.width, level.height, 1}};
                vkCmdCopyBufferToImage(commands, file.handle, image.handle, forUpload, 1, &copy);
            }
        });
        m_device.transition(image, forUpload, forSampling);
        return image.view;
    }

    void bind(const Resource& resource, VkDescriptorSet set, const Bindings& own, const Bindings& shared) {
        const auto find = [&](auto kind) {
            const auto* found = findByName(own.*kind, resource.name);
            return found != nullptr ? found : findByName(shared.*kind, resource.name);
        };
        VkDescriptorBufferInfo buffer{.range = VK_WHOLE_SIZE};
        VkDescriptorImageInfo image{};
        if (const UniformBlock* block = find(&Bindings::blocks)) {
            buffer.buffer = m_device.buffer(withVulkanDepth(*block), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT).handle;
        } else if (const TextureBinding* texture = find(&Bindings::textures)) {
            VkImageView& view = m_textures[texture->ktx2.hash];
            view = view == VK_NULL_HANDLE ? upload(texture->ktx2) : view;
            image = {sampler(texture->sampler), view, forSampling};
        } else {
            image = m_images.at(resource.name);
        }
        const VkWriteDescriptorSet write{VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         nullptr,
                                         set,
                                         resource.binding,
                                         0,
                                         1,
                                         typeOf(resource),
                                         &image,
                                         &buffer};
        vkUpdateDescriptorSets(m_device.handle(), 1, &write, 0, nullptr);
    }

    /// A resource is visible to just the stages that have a slot for it.
    std::array<VkDescriptorSetLayout, setCount> setLayouts(const Program& program, const Reflection& reflection) {
        std::array<std::vector<VkDescriptorSetLayoutBinding>, setCount> sets;
        for (const Resource& resource : program.resources) {
            VkShaderStageFlags stages = 0;
            stages |= findByName(reflection.vertex.slots, resource.name) != nullptr ? VK_SHADER_STAGE_VERTEX_BIT : 0;
            stages |=
                findByName(reflection.fragment.slots, resource.name) != nullptr ? VK_SHADER_STAGE_FRAGMENT_BIT : 0;
            sets.at(resource.set).push_back({resource.binding, typeOf(resource), 1, stages});
        }
        std::array<VkDescriptorSetLayout, setCount> layouts{};
        std::ranges::transform(sets, layouts.begin(), [&](const std::vector<VkDescriptorSetLayoutBinding>& bindings) {
            return m_device.make(
                vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0, countOf(bindings), bindings.data()});
        });
        return layouts;
    }

    std::array<VkDescriptorSet, setCount> allocateSets(const std::array<VkDescriptorSetLayout, setCount>& layouts) {
        constexpr std::uint32_t plenty = 32;
        constexpr std::array<VkDescriptorPoolSize, 2> sizes{
            {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, plenty}, {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, plenty}}};
        VkDescriptorPool pool = m_device.make(
            vkCreateDescriptorPool, vkDestroyDescriptorPool,
            {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, setCount, countOf(sizes), sizes.data()});
        const VkDescriptorSetAllocateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, setCount,
                                               layouts.data()};
        std::array<VkDescriptorSet, setCount> sets{};
        m_device.check(vkAllocateDescriptorSets(m_device.handle(), &info, sets.data()));
        return sets;
    }

    VertexLayout vertexLayout(const Mesh& mesh, const Reflection& reflection) {
        constexpr std::array formats{VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT, VK_FORMAT_R32G32B32_SFLOAT,
                                     VK_FORMAT_R32G32B32A32_SFLOAT};
        VertexLayout layout;
        for (const VertexInput& input : reflection.inputs) {
            const auto attribute = static_cast<Attribute>(input.location);
            const auto stream = std::ranges::find(mesh.streams, attribute, &VertexStream::attribute);
            if (stream == mesh.streams.end()) {
                throw Error({}, "the mesh lacks " + input.name);
            }
            const std::uint32_t columnBytes = input.components * std::uint32_t{sizeof(float)};
            const std::uint32_t binding = countOf(layout.buffers);
            layout.bindings.push_back({binding, columnBytes * input.columns, VK_VERTEX_INPUT_RATE_VERTEX});
            if (attribute == Attribute::Instance) {
                layout.bindings.back().inputRate = VK_VERTEX_INPUT_RATE_INSTANCE;
                layout.instances = static_cast<std::uint32_t>(stream->floats.size / layout.bindings.back().stride);
            }
            for (std::uint32_t column = 0; column < input.columns; ++column) {
                layout.attributes.push_back(
                    {input.location + column, binding, formats.at(input.components - 1), column * columnBytes});
            }
            layout.buffers.push_back(
                m_device.buffer(bytesOf(stream->floats), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT).handle);
        }
        return layout;
    }

    VkPipelineShaderStageCreateInfo stage(VkShaderStageFlagBits kind, const Blob& code, const StageReflection& about) {
        VkShaderModule shader = m_device.make(vkCreateShaderModule, vkDestroyShaderModule,
                                              {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, code.size,
                                               reinterpret_cast<const std::uint32_t*>(code.data.get())});
        return {
            VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, kind, shader, about.entryPoint.c_str()};
    }

    VkPipeline pipeline(const Shading& shading, const Attachments& into, const VertexLayout& vertices,
                        VkPipelineLayout layout) {
        const Reflection& reflection = m_reflections.at(keyOf(shading.program));
        const std::array stages{stage(VK_SHADER_STAGE_VERTEX_BIT, shading.program.vertex, reflection.vertex),
                                stage(VK_SHADER_STAGE_FRAGMENT_BIT, shading.program.fragment, reflection.fragment)};
        const VkPipelineVertexInputStateCreateInfo input{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
            .vertexBindingDescriptionCount = countOf(vertices.bindings),
            .pVertexBindingDescriptions = vertices.bindings.data(),
            .vertexAttributeDescriptionCount = countOf(vertices.attributes),
            .pVertexAttributeDescriptions = vertices.attributes.data()};
        const VkPipelineInputAssemblyStateCreateInfo assembly{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
            .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
        const VkRect2D scissor{{}, into.either().size};
        const glm::vec2 size(scissor.extent.width, scissor.extent.height);
        const VkViewport viewport{0, into.isTopDown ? size.y : 0, size.x, into.isTopDown ? -size.y : size.y, 0, 1};
        const VkPipelineViewportStateCreateInfo area{
            VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &scissor};
        const VkPipelineRasterizationStateCreateInfo rasterization = rasterizationOf(shading.state, into.isTopDown);
        const VkPipelineMultisampleStateCreateInfo sampling{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
            .rasterizationSamples = into.either().samples};
        const VkPipelineDepthStencilStateCreateInfo tests = testsOf(shading.state);
        const VkPipelineColorBlendAttachmentState factors = blendingOf(shading.state);
        const VkPipelineColorBlendStateCreateInfo blending{.sType =
                                                               VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                           .attachmentCount = into.colorCount(),
                                                           .pAttachments = &factors};
        const VkPipelineRenderingCreateInfo formats{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                    .colorAttachmentCount = into.colorCount(),
                                                    .pColorAttachmentFormats = &into.color.format,
                                                    .depthAttachmentFormat = into.depth.format,
                                                    .stencilAttachmentFormat =
                                                        into.hasStencil() ? into.depth.format : VK_FORMAT_UNDEFINED};
        return m_device.make(createPipeline, vkDestroyPipeline,
                             {VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO, &formats, 0, countOf(stages),
                              stages.data(), &input, &assembly, nullptr, &area, &rasterization, &sampling, &tests,
                              &blending, nullptr, layout});
    }

    void record(VkCommandBuffer commands, const Attachments& into, const Bindings& shared, const Draw& draw) {
        const Program& program = draw.shading.program;
        const Reflection& reflection = m_reflections.at(keyOf(program));
        const auto layouts = setLayouts(program, reflection);
        VkPipelineLayout layout =
            m_device.make(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                          {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, setCount, layouts.data()});
        const VertexLayout vertices = vertexLayout(*draw.mesh, reflection);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline(draw.shading, into, vertices, layout));

        const auto sets = allocateSets(layouts);
        for (const Resource& resource : program.resources) {
            bind(resource, sets.at(resource.set), draw.shading.bindings, shared);
        }
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, setCount, sets.data(), 0,
                                nullptr);
        const std::vector<VkDeviceSize> offsets(vertices.buffers.size());
        vkCmdBindVertexBuffers(commands, 0, countOf(offsets), vertices.buffers.data(), offsets.data());
        const VulkanBuffer indices = m_device.buffer(bytesOf(draw.mesh->indices), VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
        vkCmdBindIndexBuffer(commands, indices.handle, 0, VK_INDEX_TYPE_UINT32);
        vkCmdDrawIndexed(commands, draw.part.indexCount, vertices.instances, draw.part.firstIndex, 0, 0);
    }

    VulkanDevice& m_device;
    const Reflections& m_reflections;
    std::map<std::uint64_t, VkImageView> m_textures;
    std::map<std::string, VkDescriptorImageInfo> m_images;
};

} // namespace

std::vector<glm::vec4> drawValues(VulkanDevice& device, const Reflections& reflections, const Frame& frame) {
    Renderer renderer(device, reflections);
    return renderer.read<glm::vec4>(renderer.drawScene(frame, VK_FORMAT_R32G32B32A32_SFLOAT, 1, true), 1);
}

Bytes drawPicture(VulkanDevice& device, const Reflections& reflections, const Frame& frame) {
    Renderer renderer(device, reflections);
    renderer.share(sceneColorName, renderer.drawScene(frame, VK_FORMAT_R16G16B16A16_SFLOAT, frame.samples, false));
    const Attachments picture{renderer.target(frame.size, VK_FORMAT_R8G8B8A8_UNORM)};
    renderer.drawPass(picture, frame.shared, {frame.resolve});
    return renderer.read<std::uint8_t>(picture.color, 4);
}

} // namespace nacre::test

package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.ShaderProgramLoader;
import com.badlogic.gdx.assets.loaders.SynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.resolvers.ClasspathFileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwire.examples.tank.client.Content;
import dev.tickwire.examples.tank.rules.Resources;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import java.util.List;

/** The game's files: maps, skins, tank numbers and shaders. */
final class Assets implements Disposable {
    private static final String RULES = "dev/tickwire/examples/tank/rules/";
    private static final String VIEW = "dev/tickwire/examples/tank/view/";

    private final AssetManager manager = new AssetManager(new ClasspathFileHandleResolver());

    Assets() {
        readAsJson(TankSpec.class);
        readAsJson(TankMap.class);
        readAsJson(Content.Skin.class);
    }

    Content content() {
        List<Content.Skin> skins = List.of(
                load(VIEW + "skins/camp1.json", Content.Skin.class),
                load(VIEW + "skins/camp2.json", Content.Skin.class));
        return new Content(
                load(RULES + "tank.json", TankSpec.class),
                skins,
                name -> load(RULES + "maps/" + name + ".json", TankMap.class));
    }

    /** The vertex shader of this name, with the fragment shader that all share. */
    ShaderProgram shader(String name) {
        ShaderProgramLoader.ShaderProgramParameter files = new ShaderProgramLoader.ShaderProgramParameter();
        files.fragmentFile = VIEW + "surface.frag";
        manager.load(VIEW + name, ShaderProgram.class, files);
        return manager.finishLoadingAsset(VIEW + name);
    }

    private <T> T load(String path, Class<T> type) {
        manager.load(path, type);
        return manager.finishLoadingAsset(path);
    }

    private <T> void readAsJson(Class<T> type) {
        manager.setLoader(type, new JsonLoader<>(type));
    }

    @Override
    public void dispose() {
        manager.dispose();
    }

    private static final class JsonLoader<T> extends SynchronousAssetLoader<T, AssetLoaderParameters<T>> {
        private final Class<T> type;

        JsonLoader(Class<T> type) {
            super(new ClasspathFileHandleResolver());
            this.type = type;
        }

        @Override
        public T load(AssetManager manager, String name, FileHandle file, AssetLoaderParameters<T> parameters) {
            return Resources.read(file.name(), file.read(), type);
        }

        @Override
        @SuppressWarnings("rawtypes") // The signature is libGDX's.
        public Array<AssetDescriptor> getDependencies(
                String name, FileHandle file, AssetLoaderParameters<T> parameters) {
            return new Array<>();
        }
    }
}

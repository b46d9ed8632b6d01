#include "widgets/import/import_run.h"

#include "core/document/document.h"
#include "core/material/material_file.h"
#include "widgets/import/clash_dialog.h"
#include "widgets/jobs/job_runner.h"

#include <QTimer>

namespace nacre {

ImportRun::ImportRun(QWidget& window, Document& document, JobRunner& jobs,
                     std::function<Import(const IsCancelled&)> read)
    : QObject(&window), m_window(window), m_document(document), m_jobs(jobs), m_folder(document.project().folder) {
    connect(&document, &Document::closing, this, &ImportRun::cancel);
    run([this, read = std::move(read), folder = m_folder, stop = m_stop.get_token()] {
        const auto import = std::make_shared<const Import>(read([&] { return stop.stop_requested(); }));
        return [this, import, clashes = findClashes(*import, folder)] {
            m_import = import;
            m_clashes = clashes;
            ask();
        };
    });
}

ImportRun::~ImportRun() {
    cancel();
}

void ImportRun::run(Job job) {
    m_jobs.run(tr("Importing…"), tr("Cannot Import"), catching(std::move(job), [this](const Diagnostic& problem) {
                   abandon();
                   if (!m_stop.stop_requested()) {
                       throw Error(problem);
                   }
               }));
}

void ImportRun::ask() {
    if (m_stop.stop_requested()) {
        abandon();
    } else if (m_clashes.empty()) {
        store({});
    } else {
        m_jobs.report({});
        auto* question = new ClashDialog(m_window, m_document, m_clashes);
        question->setAttribute(Qt::WA_DeleteOnClose);
        question->setModal(true);
        connect(question, &QDialog::accepted, this, [this, question] { store(question->answers()); });
        connect(question, &QDialog::rejected, this, &ImportRun::abandon);
        question->show();
    }
}

void ImportRun::store(const std::map<std::string, OnClash>& answers) {
    constexpr int progressMilliseconds = 100;
    const auto progress = std::make_shared<Progress>();
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, progress] { Q_EMIT progressed(progress->written, progress->total); });
    timer->start(progressMilliseconds);
    const auto count = [progress](std::size_t written, std::size_t total) {
        progress->total = static_cast<int>(total);
        progress->written = static_cast<int>(written);
    };
    // What has changed since the question was asked has no answer, and is refused.
    run([this, import = m_import, folder = m_folder, options = StoreOptions{answers, count, m_stop.get_token()}] {
        return [this, answers = options.answers, materials = storeImport(*import, folder, OnClash::Refuse, options)] {
            adopt(materials, answers);
        };
    });
}

void ImportRun::adopt(const std::vector<Path>& materials, const std::map<std::string, OnClash>& answers) {
    deleteLater();
    if (m_folder != m_document.project().folder) {
        m_jobs.report({});
        return;
    }
    std::set<Path> replaced;
    for (const ImportClash& clash : m_clashes) {
        if (answers.at(clash.name) == OnClash::Replace) {
            replaced.insert(clash.files.begin(), clash.files.end());
        }
    }
    std::vector<DiskMaterial> rewritten;
    for (const Path& file : replaced) {
        if (file.extension() == materialExtension) {
            rewritten.push_back(readFromDisk(file));
        }
    }
    // An open material takes the new content as a step that can be undone.
    m_document.followDisk(rewritten);
    for (const DiskMaterial& material : rewritten) {
        m_document.takeTheirs(material.file);
    }
    if (!replaced.empty()) {
        m_document.noteChangedFiles(replaced);
    }
    if (!materials.empty()) {
        m_document.adopt(materials);
    }
    Q_EMIT imported(*m_import, materials);
}

void ImportRun::abandon() {
    deleteLater();
    m_jobs.report({});
    Q_EMIT abandoned();
}

} // namespace nacre
